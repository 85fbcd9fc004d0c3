"""Renders the page's sounds and measures them.

To listen to them, write them as WAV files with `python -m tests.browser.sound_files FOLDER`.
"""

import base64
import shutil
import sys
import wave
from pathlib import Path

import numpy as np
from playwright.sync_api import sync_playwright

from tests.browser.specimens import script_of

RATE = 44_100


def rendered(page):
    """Each sound's samples, from -1 to 1."""
    page.evaluate(script_of("sounds.ts"))
    encoded = page.evaluate("specimen.renderAll()")
    return {name: np.frombuffer(base64.b64decode(text), np.float32) for name, text in encoded.items()}


def peak(samples):
    """In decibels below full scale."""
    return 20 * np.log10(np.abs(samples).max())


def loudness(samples):
    """Of the loudest tenth of a second, in decibels below full scale, without the bass that a phone cannot play."""
    spectrum = np.fft.rfft(samples)
    spectrum[np.fft.rfftfreq(len(samples), 1 / RATE) < 300] = 0
    window = RATE // 10
    energy = np.cumsum(np.pad(np.fft.irfft(spectrum) ** 2, window))
    return 10 * np.log10((energy[window:] - energy[:-window]).max() / window)


def main(folder):
    folder.mkdir(parents=True, exist_ok=True)
    with sync_playwright() as playwright:
        chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        sounds = rendered(playwright.chromium.launch(executable_path=chromium).new_page())
    for name, samples in sounds.items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes((samples * 32_767).astype("<i2").tobytes())
        print(
            f"{name:9} {len(samples) / RATE:.2f} s, peak {peak(samples):5.1f} dB, loudness {loudness(samples):5.1f} dB"
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
