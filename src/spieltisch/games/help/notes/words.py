"""What people write, in English, German and Dutch. The cards' own names come from the game's texts."""

from spieltisch.parts.grammar import SHARED_WORDS, pieces, vocabulary

WORDS = (
    SHARED_WORDS
    | pieces("spieltisch.games.help", "card")
    | vocabulary(
        {
            "draw": "draws drew drawn deal dealt ziehen ziehe zieh zieht zog gezogen nachziehen nachgezogen "
            "trekken trek trekt trok getrokken pick_up picks_up picked_up",
            "take": "takes took nehmen nehme nimm nimmt nahm genommen pakken pak pakt pakte gepakt nemen neem neemt",
            "get": "gets got receives bekommen bekomme bekommt bekam erhalte erhält kriege kriegt krijgen krijg "
            "krijgt kreeg gekregen",
            "play": "plays played lay lays laid put puts use uses spielen spiele spiel spielt spielte gespielt legen "
            "lege leg legt legte gelegt ausspielen nutzen nutzt spelen speel speelt speelde gespeeld leggen legde "
            "gelegd gebruiken gebruikt gooi gooit gooide",
            "give": "gives gave given geben gebe gib gibt gab gegeben abgeben abgegeben geven geef geeft gaf gegeven "
            "weggeven",
            "hand": "hands handed reichen reiche reicht gereicht herüberreichen herübergereicht aanreiken reik reikt "
            "aangereikt",
            "swap": "switches switched swaps swapped trade trades traded exchanges replace replaces replaced tauschen "
            "tausche tausch tauscht tauschte getauscht switcht ersetze ersetzt wisselen wissel wisselt wisselde "
            "gewisseld ruilen ruil ruilt ruilde geruild vervang vervangt",
            "for": "by instead_of gegen für durch statt voor tegen door in_ruil_voor in_plaats_van um om",
            "out": "raus heraus eruit",
            "in": "rein hinein erin",
            "clear": "zaps zapped clears cleared removes zappt zappe räumt räume abräumen entfernt entferne entfernen "
            "zapt ruimt ruim opruimen haalt haal weghalen",
            "off": "away ab weg af",
            "play off": "discard discards discarded ablegen abgelegt abwerfen wirft werfe afleggen afgelegd",
            "pass": "passes passed skips sits_out passen passe passt gepasst aussetzen setzt_aus setze_aus "
            "muss_aussetzen pas past gepast slaat_over",
            "help": "hilfe hilferuf hulp",
            "call": "calls called ask asks asked needs need shouts rufen rufe ruft rief gerufen bittet bitte braucht "
            "brauche roepen roep roept riep geroepen vraagt vraag nodig",
            "assist": "helps helped rescues helfen helfe hilft half geholfen rettet helpen helpt hielp geholpen redt "
            "help_with help_met",
            "can": "could kann konnte kan kon",
            "not": "nothing nicht nichts niet niets",
            "can not": "cannot can_t cant couldn_t stuck sitzt_fest sitze_fest zit_vast",
            "sorry": "tut_mir_leid",
            "joker": "🃏 j",
            "no": "nein nee",
            "tie": "tied gleichstand gelijk gelijkspel gelijke_stand",
            "card": "cards karte karten starthand kaart kaarten",
            "row": "reihe rij",
            "": "value wert waarde say says said sagen sage sagt zeggen zeg zegt "
            "over down after aus herüber hierher te na neer "
            "last letzte laatste whole ganze hele empty leere lege_rij before_you before_them vor_dich vor_sich "
            "vor_mich voor_je voor_zich voor_me",
        }
    )
)

OPTION_WORDS = vocabulary(
    {
        "close_row": "clears_the_whole_row räumt_die_ganze_reihe_ab ruimt_de_hele_rij_op",
        "remove_last": "removes_the_last_card entfernt_die_letzte_karte haalt_de_laatste_kaart_weg",
        "numbers": "number_cards zahlenkarten getalkaarten",
        "specials": "special_cards sonderkarten speciale_kaarten",
        "target": "points_to_win punkte_zum_sieg punten_om_te_winnen",
        "hand_size": "cards_in_hand handkarten kaarten_in_de_hand",
        "row_length": "places_in_the_row plätze_in_der_reihe plaatsen_in_de_rij",
        "helping": "helfen helpen",
        "helper_plays": "the_helper_plays_the_card wer_hilft_spielt_die_karte de_helper_speelt_de_kaart",
        "caller_plays": "the_caller_plays_the_card wer_ruft_spielt_die_karte de_roeper_speelt_de_kaart",
    }
)
