"""A push service on loopback. It checks each message's signature, and decrypts it as a browser would."""

import base64
import json
import os
import re
import ssl
import threading
import time
from datetime import UTC, datetime, timedelta
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from ipaddress import ip_address
from uuid import uuid4

import aiohttp
from cryptography import x509
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat, PublicFormat

CURVE = ec.SECP256R1()


def spelled(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def read(text):
    return base64.urlsafe_b64decode(text + "==")


class Inbox:
    """One subscription. `answers` are the statuses for its first messages; after them it takes all."""

    def __init__(self, service, answers):
        self.path, self.answers = f"/to/{uuid4().hex}?token=a%2Bb", list(answers)
        self.key, self.auth = ec.generate_private_key(CURVE), os.urandom(16)
        self.point = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": spelled(self.point), "auth": spelled(self.auth)}
        self.subscription = {"endpoint": f"https://{service.host}{self.path}", "expirationTime": None, "keys": keys}
        self.messages, self.requests, self.retry_after = [], [], None

    def decrypted(self, body):
        """By RFC 8291."""
        salt, sender, sealed = body[:16], body[21:86], body[86:]
        shared = self.key.exchange(ec.ECDH(), ec.EllipticCurvePublicKey.from_encoded_point(CURVE, sender))
        secret = HKDF(SHA256(), 32, self.auth, b"WebPush: info\0" + self.point + sender).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        return json.loads(AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0").removesuffix(b"\2"))

    @property
    def reasons(self):
        return [message["reason"] for message in self.messages]


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        service, body = self.server, self.rfile.read(int(self.headers.get("Content-Length", 0)))
        inbox = service.inboxes[self.path]
        assert self.headers["Content-Encoding"] == "aes128gcm"
        inbox.requests.append({"headers": dict(self.headers), "length": len(body), **self.verified_claims()})
        inbox.messages.append(inbox.decrypted(body))
        status = inbox.answers.pop(0) if inbox.answers else 201
        if status is None:
            service.closing.wait()
            return
        self.send_response(status)
        if inbox.retry_after:
            self.send_header("Retry-After", inbox.retry_after)
        self.send_header("Location", service.elsewhere.subscription["endpoint"])
        self.send_header("Content-Length", "0")
        self.end_headers()

    def verified_claims(self):
        """By RFC 8292."""
        signed, signature, key = re.fullmatch(r"vapid t=(.+)\.(.+), ?k=(.+)", self.headers["Authorization"]).groups()
        halves = int.from_bytes(read(signature)[:32]), int.from_bytes(read(signature)[32:])
        signer = ec.EllipticCurvePublicKey.from_encoded_point(CURVE, read(key))
        signer.verify(encode_dss_signature(*halves), signed.encode(), ec.ECDSA(SHA256()))
        claims = json.loads(read(signed.split(".")[1]))
        assert claims["aud"] == f"https://{self.server.host}"
        assert 0 < claims["exp"] - time.time() <= 24 * 3600
        return {"key": key, "contact": claims["sub"]}

    def log_message(self, *_):
        pass


class PushService(ThreadingHTTPServer):
    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), Handler)
        self.host, self.inboxes, self.closing = f"127.0.0.1:{self.server_port}", {}, threading.Event()
        self.elsewhere = self.inbox()
        """Where its redirects lead."""
        self.certificate = folder / "push.pem"
        self.certificate.write_bytes(_certificate_with_key())
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(self.certificate)
        self.socket = context.wrap_socket(self.socket, server_side=True)
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def become_trusted(self, patch):
        """The servers in this process then accept its certificate."""
        trusting = partial(aiohttp.TCPConnector, ssl=ssl.create_default_context(cafile=self.certificate))
        patch.setattr(aiohttp, "TCPConnector", trusting)

    def inbox(self, *answers):
        """An answer of `None` never comes."""
        inbox = Inbox(self, answers)
        return self.inboxes.setdefault(inbox.path, inbox)

    def subscribe(self, person, *answers, language="en"):
        inbox = self.inbox(*answers)
        assert person.ask("PUT", "me/push", **inbox.subscription, language=language).status_code == 204
        return inbox

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()


def _certificate_with_key():
    key, now = ec.generate_private_key(CURVE), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=Test push service")
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, now - timedelta(1), now + timedelta(1))
    builder = builder.add_extension(x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))]), False)
    private = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    return builder.sign(key, SHA256()).public_bytes(Encoding.PEM) + private
