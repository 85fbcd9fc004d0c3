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
    language: str = Field(default="en", pattern=r"^[a-z]{2}$")


@router.get("/push")
async def push_key(request: Request) -> PushKey:
    return PushKey(key=await services_of(request).notifier.public_key())


@router.put("/me/push", status_code=204)
async def subscribe(wanted: NewSubscription, device: OwnDevice, request: Request) -> None:
    """Takes the place of any earlier subscription of this device."""
    charge_for_a_computation(request)
    keys = wanted.keys
    await services_of(request).notifier.subscribe(
        device,
        notice_rows.Subscription(device.id, device.person, wanted.endpoint, keys.p256dh, keys.auth, wanted.language),
    )


@router.delete("/me/push", status_code=204)
async def unsubscribe(device: OwnDevice, request: Request) -> None:
    await services_of(request).database.write(notice_rows.unsubscribe, "device", device.id)
