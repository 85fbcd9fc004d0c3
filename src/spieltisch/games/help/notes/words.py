"""What people write for the words of the notation, in English, German and Dutch."""

from spieltisch.parts.follower import SHARED_WORDS, vocabulary

WORDS = vocabulary(
    {
        **SHARED_WORDS,
        "draw": "draws drew deal dealt ziehen ziehe zieh zieht gezogen trekken trek trekt pakken pak pakt",
        "play": "plays played lay lays spielen spiele spiel spielt legen lege leg legt spelen speel speelt leggen",
        "give": "gives gave geben gebe gib gibt abgeben geven geef geeft weggeven",
        "hand": "hands reichen reiche reicht herüberreichen aanreiken reik reikt",
        "switch": "switches swap swaps tauschen tausche tausch tauscht wisselen wissel wisselt ruilen ruil ruilt",
        "pass": "passes passen passe passt aussetzen pas past",
        "help": "hilfe hulp",
        "no": "nein nee",
        "tie": "tied gleichstand gelijk gelijkspel",
    }
)
