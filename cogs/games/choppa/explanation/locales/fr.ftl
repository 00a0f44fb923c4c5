# Machine-translated from en.ftl, which has the notes.

choppa-reason-keeps-card = Tu gardes ta carte pour plus tard.
choppa-reason-rest = Tu restes sur place, puis tu avances de { $count } au prochain tour.
choppa-reason-roll-arrives = Tu atteins le Choppa avec { $count } des 6 lancers.
choppa-reason-roll-traps = Tu tombes dans un piège avec { $count } des 6 lancers.
choppa-reason-roll-safe = Aucun lancer ne mène à un piège, et aucun n'atteint le Choppa.
choppa-reason-aboard = Tu montes à bord avec { $count } en réserve.
choppa-reason-win = Tu atteins le Choppa et tu gagnes.
choppa-reason-stay = Tu restes sur place, à { $count } du Choppa.
choppa-reason-trap = Tu tombes dans un piège à { $count } du Choppa et tu passes un tour.
choppa-reason-to-go = Tu évites les pièges et tu arrives à { $count } du Choppa.
choppa-reason-target-delayed = Cela fait passer un tour à { $player }.
choppa-reason-target-arrives = Cela mène { $player } au Choppa.
choppa-reason-target-stays = Cela ne déplace pas { $player }.
choppa-reason-target-forward = Cela fait avancer { $player } de { $count }.
choppa-reason-target-back = Cela fait reculer { $player } de { $count }.
