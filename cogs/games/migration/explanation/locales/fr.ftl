# Machine-translated from en.ftl, which has the notes.

migration-reason-cross = Tu franchis la rivière, et personne ne peut te la faire repasser.
migration-reason-graze =
    Il te faut 2 points pour { $goal ->
        [finish] finir
       *[river] franchir la rivière
    }, et cette herbe t'en donne un à coup sûr.
migration-reason-wild = Sans 2 points, impossible de quitter l'étape, et cette case chance en donne un 1 fois sur 3.
migration-reason-near-finish = L'Arrivée est à ta portée : de là, { $after } cartes sur 6 gagnent.
migration-reason-near-cross = De là, { $after } cartes sur 6 te font franchir la rivière, au lieu de { $before }.
migration-reason-wade = Cela te coûte un tour, mais depuis la rivière, toute carte te fait traverser.
migration-reason-safe = Tu es hors de danger : là, aucune carte ne permet à { $player } de te pousser dans la rivière.
migration-reason-river = { $player } tombe dans la rivière : les deux prochains tours sont à toi.
migration-reason-gamble = { $player } a tout juste les 2 points requis, et cette case chance en retire un 1 fois sur 3.
migration-reason-deny-finish = { $player } pouvait gagner avec { $before } cartes sur 6. De là, aucune n'atteint l'Arrivée.
migration-reason-deny-cross =
    { $player } pouvait franchir la rivière avec { $before } cartes sur 6. Ensuite, { $after ->
        [0] avec aucune.
       *[other] avec { $after } seulement.
    }
migration-reason-win = Ce coup gagne la partie.
migration-reason-last-gamble = Tu gardes une chance au dernier tour, car la case chance décide de la partie.
migration-reason-take-lead = Tu passes en tête, et la nuit va bientôt tomber.
migration-reason-graze-to-leave = Tu dois brouter toute l'herbe de l'étape avant de continuer, et celle-ci te manquait.
migration-reason-near-grazing = De là, { $after } cartes sur 6 te mènent à une herbe ou une case chance dont tu as besoin.
migration-reason-safe-from-wild = Tu protèges tes 2 points : là, moins de cartes permettent à { $player } de te pousser sur une case chance.
migration-reason-deny-grazing = Il reste à { $player } moins de cartes pour atteindre l'herbe ou la case chance qu'il lui faut.
migration-reason-lose = Ce coup perd la partie.
migration-reason-last-risk = Toute la partie dépend alors d'une case chance.
migration-reason-behind-at-dusk = Ensuite, { $player } est en tête, et la nuit va bientôt tomber.
migration-reason-swim = Tu tombes dans la rivière, donc { $player } joue deux fois.
migration-reason-risk = Tu as tout juste les 2 points requis, et cette case chance en retire un 1 fois sur 3.
migration-reason-far-finish = L'Arrivée n'est alors plus à ta portée.
migration-reason-far-cross =
    De là, { $after ->
        [0] aucune carte ne te fait
       *[other] seules { $after } cartes sur 6 te font
    } franchir la rivière.
migration-reason-exposed = Là, { $player } peut te pousser dans la rivière avec { $after } cartes sur 6.
migration-reason-exposed-to-wild = Là, { $player } peut te pousser sur une case chance avec { $after } cartes sur 6, et tu n'as aucun point en trop.
migration-reason-far-grazing =
    De là, { $after ->
        [0] aucune carte n'atteint
       *[other] seules { $after } cartes sur 6 atteignent
    } l'herbe ou la case chance qu'il te faut.
migration-reason-gift-cross = Tu fais franchir la rivière à { $player }, et c'est sans retour.
migration-reason-gift-grass = Tu mets { $player } sur l'herbe et lui offres un point.
migration-reason-gift-wild = Tu offres à { $player } un essai sur une case chance, alors qu'il lui manque un point.
migration-reason-idle-river = Cette rivière ne te donne aucun tour de plus, car tu joues déjà deux fois.
migration-reason-gift-near-finish = L'Arrivée est alors à la portée de { $player }, qui gagne avec { $after } cartes sur 6.
migration-reason-gift-near-cross =
    De là, { $player } franchit la rivière avec { $after ->
        [6] toutes les cartes
       *[other] { $after } cartes sur 6
    }.
migration-reason-gift-near-grazing = De là, { $player } atteint l'herbe ou la case chance qu'il lui faut avec { $after } cartes sur 6.
migration-reason-still-finish = Ensuite, { $player } gagne toujours avec { $after } cartes sur 6.
migration-reason-still-exposed = Ensuite, { $player } peut toujours te pousser dans la rivière avec { $after } cartes sur 6.
migration-reason-still-cross =
    Ensuite, { $player } franchit toujours la rivière avec { $after ->
        [6] toutes les cartes
       *[other] { $after } cartes sur 6
    }.
migration-reason-still-short = Cela ne te rapporte aucun point, et il t'en faut 2 pour continuer.
migration-reason-walk-forward =
    Tu te rapproches de l'Arrivée { $after ->
        [one] d'une case
       *[other] de { $after } cases
    }.
migration-reason-walk-back =
    Tu cèdes { $after ->
        [one] une case
       *[other] { $after } cases
    } de terrain.
migration-reason-push-forward =
    Tu rapproches { $player } de l'Arrivée { $after ->
        [one] d'une case
       *[other] de { $after } cases
    }.
migration-reason-push-back =
    Tu fais reculer { $player } { $after ->
        [one] d'une case
       *[other] de { $after } cases
    }, et tu restes sur place.
migration-reason-set-up = C'est un piège : de là, { $after } cartes sur 6 te permettent de pousser { $player } dans la rivière.
migration-reason-waiting = Tu ne gagnes pas de terrain, mais ici, mieux vaut attendre.
