# Machine-translated from en.ftl, which has the notes.

migration-reason-cross = Du kommst über den Fluss, und niemand kann dich wieder hinüberschubsen.
migration-reason-graze =
    Für { $goal ->
        [finish] das Ziel
       *[river] den Fluss
    } brauchst du 2 Punkte, und dieses Gras gibt dir sicher einen.
migration-reason-wild = Ohne 2 Punkte steckst du fest, und dieses Glücksfeld gibt in 1 von 3 Fällen einen.
migration-reason-near-finish = Das Ziel kommt in deine Reichweite: Von dort gewinnen { $after } von 6 Karten.
migration-reason-near-cross = Von dort bringen dich { $after } von 6 Karten über den Fluss, statt { $before }.
migration-reason-wade = Das kostet dich einen Zug, aber aus dem Fluss bringt dich jede Karte hinüber.
migration-reason-safe = Du bist außer Gefahr: Dort kann dich { $player } mit keiner Karte in den Fluss schubsen.
migration-reason-river = { $player } fällt in den Fluss, also gehören die nächsten zwei Züge dir.
migration-reason-gamble = { $player } hat gerade die nötigen 2 Punkte, und dieses Glücksfeld nimmt in 1 von 3 Fällen einen weg.
migration-reason-deny-finish = { $player } hätte mit { $before } von 6 Karten gewonnen. Von dort erreicht keine das Ziel.
migration-reason-deny-cross =
    { $player } käme mit { $before } von 6 Karten über den Fluss, danach { $after ->
        [0] mit keiner.
       *[other] nur mit { $after }.
    }
migration-reason-win = Damit gewinnst du die Partie.
migration-reason-last-gamble = Damit hast du im letzten Zug eine Chance, denn das Glücksfeld entscheidet die Partie.
migration-reason-take-lead = Damit gehst du in Führung, und gleich wird es Nacht.
migration-reason-graze-to-leave = Du musst hier erst alles Gras abgrasen, und dieses fehlte dir noch.
migration-reason-near-grazing = Von dort bringen dich { $after } von 6 Karten auf Gras oder ein Glücksfeld, das du brauchst.
migration-reason-safe-from-wild = Das schützt deine 2 Punkte: Dort kann dich { $player } mit weniger Karten auf ein Glücksfeld schubsen.
migration-reason-deny-grazing = Danach erreicht { $player } das nötige Gras oder Glücksfeld mit weniger Karten.
migration-reason-lose = Damit verlierst du die Partie.
migration-reason-last-risk = Damit hängt die ganze Partie an einem Glücksfeld.
migration-reason-behind-at-dusk = Danach liegt { $player } vorn, und gleich wird es Nacht.
migration-reason-swim = Du landest im Fluss, also zieht { $player } zweimal.
migration-reason-risk = Du hast gerade die nötigen 2 Punkte, und dieses Glücksfeld nimmt in 1 von 3 Fällen einen weg.
migration-reason-far-finish = Danach ist das Ziel außer deiner Reichweite.
migration-reason-far-cross =
    Von dort { $after ->
        [0] bringt dich keine Karte
       *[other] bringen dich nur { $after } von 6 Karten
    } über den Fluss.
migration-reason-exposed = Dort kann dich { $player } mit { $after } von 6 Karten in den Fluss schubsen.
migration-reason-exposed-to-wild = Dort kann dich { $player } mit { $after } von 6 Karten auf ein Glücksfeld schubsen, und du hast keinen Punkt übrig.
migration-reason-far-grazing =
    Von dort { $after ->
        [0] erreicht keine Karte
       *[other] erreichen nur { $after } von 6 Karten
    } das Gras oder Glücksfeld, das du brauchst.
migration-reason-gift-cross = Du bringst { $player } über den Fluss, und das lässt sich nicht rückgängig machen.
migration-reason-gift-grass = Du schubst { $player } aufs Gras und verschenkst so einen Punkt.
migration-reason-gift-wild = Du schenkst { $player } einen Versuch auf dem Glücksfeld, und der Punkt wird gebraucht.
migration-reason-idle-river = Dieser Fluss bringt dir keinen Extrazug, weil du schon zweimal ziehst.
migration-reason-gift-near-finish = Damit kommt das Ziel in Reichweite: { $player } gewinnt dann mit { $after } von 6 Karten.
migration-reason-gift-near-cross =
    Von dort kommt { $player } mit { $after ->
        [6] jeder Karte
       *[other] { $after } von 6 Karten
    } über den Fluss.
migration-reason-gift-near-grazing = Von dort erreicht { $player } das nötige Gras oder Glücksfeld mit { $after } von 6 Karten.
migration-reason-still-finish = Danach gewinnt { $player } immer noch mit { $after } von 6 Karten.
migration-reason-still-exposed = Danach kann dich { $player } immer noch mit { $after } von 6 Karten in den Fluss schubsen.
migration-reason-still-cross =
    Danach kommt { $player } immer noch mit { $after ->
        [6] jeder Karte
       *[other] { $after } von 6 Karten
    } über den Fluss.
migration-reason-still-short = Das bringt dir keinen Punkt, und du brauchst 2, um weiterzukommen.
migration-reason-walk-forward =
    Du kommst dem Ziel { $after ->
        [one] ein Feld
       *[other] { $after } Felder
    } näher.
migration-reason-walk-back =
    Du gibst { $after ->
        [one] ein Feld
       *[other] { $after } Felder
    } deines Weges auf.
migration-reason-push-forward =
    Damit kommt { $player } dem Ziel { $after ->
        [one] ein Feld
       *[other] { $after } Felder
    } näher.
migration-reason-push-back =
    Du wirfst { $player } { $after ->
        [one] ein Feld
       *[other] { $after } Felder
    } zurück und bleibst selbst stehen.
migration-reason-set-up = Das ist eine Falle: Von dort kannst du { $player } mit { $after } von 6 Karten in den Fluss schubsen.
migration-reason-waiting = Das bringt dich nicht voran, aber hier lohnt sich das Warten.
