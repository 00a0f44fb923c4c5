# Machine-translated from en.ftl, which has the notes.

choppa-reason-keeps-card = Você guarda sua carta para depois.
choppa-reason-rest = Você fica no lugar agora e avança { $count } no próximo turno.
choppa-reason-roll-arrives = Você chega ao Choppa em { $count } de 6 rolagens.
choppa-reason-roll-traps = Você cai em uma armadilha em { $count } de 6 rolagens.
choppa-reason-roll-safe = Nenhuma rolagem cai em armadilha, e nenhuma chega ao Choppa.
choppa-reason-aboard = Você embarca com { $count } de sobra.
choppa-reason-win = Você chega ao Choppa e vence.
choppa-reason-stay = Você fica no lugar, a { $count } do Choppa.
choppa-reason-trap = Você cai em uma armadilha a { $count } do Choppa e perde um turno.
choppa-reason-to-go = Você evita as armadilhas e fica a { $count } do Choppa.
choppa-reason-target-delayed = Faz { $player } perder um turno.
choppa-reason-target-arrives = Leva { $player } até o Choppa.
choppa-reason-target-stays = Não move { $player }.
choppa-reason-target-forward = Faz { $player } avançar { $count }.
choppa-reason-target-back = Faz { $player } voltar { $count }.
