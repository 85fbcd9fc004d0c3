"""The routes by which a device asks for notices."""

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from spieltisch.server.api.callers import OwnDevice, charge_for_a_computation, services_of
from spieltisch.server.live.incoming import Incoming
from spieltisch.server.storage import notice_rows

LONGEST_ENDPOINT = 2000

router = APIRouter(prefix="/api")


class PushKey(BaseModel):
    key: str = Field(description="The `applicationServerKey`, in base64url.")


class SubscriptionKeys(Incoming):
    p256dh: str = Field(pattern=r"^[A-Za-z0-9_-]{87}=?$")
    auth: str = Field(pattern=r"^[A-Za-z0-9_-]{22}(==)?$")


class NewSubscription(Incoming):
    """A browser's `PushSubscription` as JSON, with a language."""

    endpoint: str = Field(max_length=LONGEST_ENDPOINT)
    keys: SubscriptionKeys
    expiration_time: float | None = Field(default=None, alias="expirationTime", description="Not used.")
    language: str = Field(
        default="en", pattern=r"^[a-z]{2}$", description="The page's language. It comes back in each notice."
    )


@router.get("/push")
async def push_key(request: Request) -> PushKey:
    """Gives the key with which a browser subscribes at its push service."""
    return PushKey(key=await services_of(request).notifier.public_key())


@router.put("/me/push", status_code=204)
async def subscribe(wanted: NewSubscription, device: OwnDevice, request: Request) -> None:
    """Subscribes this device to notices, in place of its earlier subscription.

    The endpoint must be an HTTPS address, without a user or a port, at `fcm.googleapis.com`, `jmt17.google.com`,
    `updates.push.services.mozilla.com`, `*.push.apple.com` or `*.notify.windows.com`. The server's host can allow
    others with `--push-host`.
    """
    charge_for_a_computation(request)
    keys = wanted.keys
    await services_of(request).notifier.subscribe(
        device,
        notice_rows.Subscription(device.id, device.person, wanted.endpoint, keys.p256dh, keys.auth, wanted.language),
    )


@router.delete("/me/push", status_code=204)
async def unsubscribe(device: OwnDevice, request: Request) -> None:
    """Ends this device's subscription. Removing the device ends it too."""
    await services_of(request).database.write(notice_rows.unsubscribe, "device", device.id)
