"""What people write for the words of the notation, in English, German and Dutch."""

from spieltisch.parts.follower import SHARED_WORDS, vocabulary

WORDS = vocabulary(
    {
        **SHARED_WORDS,
        "bet": "bets wette wetten wettet tipp tippe tippt wed wedt wedden weddenschap inzet gok gokt",
        "take": "takes took nehmen nehme nimm nimmt nemen neem neemt pakken pak pakt",
        "roll": "rolls rolled throw throws würfeln würfle würfelt wuerfeln wuerfelt wurf gooien gooi gooit worp",
        "move": "moves moved ziehen ziehe zieh zieht zug vor verzetten verzet zet vooruit",
        "back": "zurück zurueck zuruck zurückziehen terug terugzetten",
        "red": "rot rood",
        "orange": "oranje",
        "yellow": "gelb geel",
        "green": "grün gruen grun groen",
        "blue": "blau blauw",
        "purple": "violet lila violett paars",
        "black": "schwarz zwart",
        "white": "weiß wit",
    }
)
