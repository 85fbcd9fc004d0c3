"""What people write, in English, German and Dutch. The colours' own names come from the game's texts."""

from spieltisch.parts.grammar import SHARED_WORDS, pieces, vocabulary

WORDS = (
    SHARED_WORDS
    | pieces("spieltisch.games.uitbrekers", "colour")
    | vocabulary(
        {
            "bet": "bets place_my_bet wette wetten wettet gewettet wette_abgeben tipp tippe tippt getippt wed wedt "
            "wedden gewed weddenschap inzet inzetten ingezet gok gokt",
            "take": "takes took picks chooses nehmen nehme nimm nimmt nahm genommen wähle wählt nemen neem neemt nam "
            "genomen pakken pak pakt pakte gepakt kies kiest",
            "roll": "rolls rolled throw throws threw würfeln würfle würfele würfelt würfelte gewürfelt wurf werfe "
            "wirft gooien gooi gooit gooide gegooid worp",
            "move": "moves moved plays play send sends sent goes ziehen ziehe zieh zieht zog gezogen zug setzen setze "
            "setzt gesetzt bewege bewegt rückt geht spiele spielt schicke schickt verzetten verzet zetten zet zette "
            "gezet verplaats verplaatst schuif schuift gaat speel speelt trek trekt stuur stuurt",
            "forward": "forwards ahead push pushes advance advances vor nach_vorn nach_vorne naar_voren "
            "vorwärts vorziehen weiter vooruit",
            "back": "backwards pull pulls pulled zurück rückwärts zurückziehen zurückgezogen zurücksetzen terug "
            "achteruit terugzetten teruggezet",
            "all": "them_all alle allemaal",
            "boat": "boot",
            "field": "square space feld veld",
            "jetty": "steg steiger",
            "prison": "jail cell gefängnis zelle gevangenis cel",
            "red": "rote roten rode 🔴 🟥",
            "orange": "orangen 🟠 🟧",
            "yellow": "gelbe gelben gele 🟡 🟨",
            "green": "grüne grünen groene 🟢 🟩",
            "blue": "blaue blauen blauwe 🔵 🟦",
            "purple": "violet violett violetten paarse 🟣 🟪",
            "black": "schwarze schwarzen zwarte ⚫ ⬛",
            "white": "weiße weißen witte ⚪ ⬜",
            "": "in into by for für voor dice fields spaces this_order ins um würfel felder dieser_reihenfolge "
            "dobbelsteen dobbelstenen velden deze_volgorde",
        }
    )
)

OPTION_WORDS = vocabulary(
    {
        "path_length": "fields_on_the_path felder_auf_dem_weg velden_op_het_pad",
        "counting": "zählweise tellen",
        "every_field": "count_every_field jedes_feld_zählen elk_veld_tellen",
        "skip_occupied": "skip_occupied_fields besetzte_felder_überspringen bezette_velden_overslaan",
        "boat_values": "what_the_boats_are_worth wert_der_boote waarde_van_de_boten",
        "races": "rennen",
    }
)
