# Machine-translated from en.ftl, which has the notes.

choppa-reason-keeps-card = Guardas tu carta para más tarde.
choppa-reason-rest = Ahora no te mueves, y avanzas { $count } en tu próximo turno.
choppa-reason-roll-arrives = Llegas al Choppa con { $count } de cada 6 tiradas.
choppa-reason-roll-traps = Caes en una trampa con { $count } de cada 6 tiradas.
choppa-reason-roll-safe = Ninguna tirada cae en una trampa, y ninguna llega al Choppa.
choppa-reason-aboard = Subes a bordo con { $count } de sobra.
choppa-reason-win = Llegas al Choppa y ganas.
choppa-reason-stay = Te quedas donde estás, a { $count } del Choppa.
choppa-reason-trap = Caes en una trampa a { $count } del Choppa y pierdes un turno.
choppa-reason-to-go = Evitas las trampas y quedas a { $count } del Choppa.
choppa-reason-target-delayed = Hace perder un turno a { $player }.
choppa-reason-target-arrives = Lleva a { $player } hasta el Choppa.
choppa-reason-target-stays = No mueve a { $player }.
choppa-reason-target-forward = Hace avanzar { $count } a { $player }.
choppa-reason-target-back = Hace retroceder { $count } a { $player }.
