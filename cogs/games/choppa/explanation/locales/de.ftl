# Machine-translated from en.ftl, which has the notes.

choppa-reason-keeps-card = Deine Karte behältst du für später.
choppa-reason-rest = Du bleibst jetzt stehen und gehst im nächsten Zug { $count } vor.
choppa-reason-roll-arrives = Du erreichst den Choppa mit { $count } von 6 Würfen.
choppa-reason-roll-traps = Du landest mit { $count } von 6 Würfen in einer Falle.
choppa-reason-roll-safe = Kein Wurf führt in eine Falle, und keiner erreicht den Choppa.
choppa-reason-aboard = Du kommst an Bord und hast { $count } übrig.
choppa-reason-win = Du erreichst den Choppa und gewinnst.
choppa-reason-stay = Du bleibst stehen und hast noch { $count } vor dir.
choppa-reason-trap = Du landest { $count } vor dem Choppa in einer Falle und setzt aus.
choppa-reason-to-go = Du landest in keiner Falle und hast noch { $count } vor dir.
choppa-reason-target-delayed = Dadurch setzt { $player } einmal aus.
choppa-reason-target-arrives = Dadurch erreicht { $player } den Choppa.
choppa-reason-target-stays = Dabei bleibt { $player } stehen.
choppa-reason-target-forward = Dadurch geht { $player } { $count } vor.
choppa-reason-target-back = Dadurch geht { $player } { $count } zurück.
