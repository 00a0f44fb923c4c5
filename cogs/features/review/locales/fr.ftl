# Machine-translated from en.ftl, which has the notes.

## Commands

command-replay = revoir
command-replay-about = Revois une partie terminée, cartes visibles

## Messages

review = Analyse
replay = Revoir
replay-none = Aucune partie ne s'est encore terminée ici.
replay-choose = Choisis une partie
replay-won = { $player } a gagné le { $day }.
replay-stopped = Elle a été arrêtée le { $day }.
replay-download = Télécharger le relevé
replay-record = Ce fichier contient chaque étape de la partie. Avec Stampede sur ton ordinateur, `stampede replay` la raconte, et `stampede verify` vérifie que les dés étaient honnêtes.
chart-chance = Chances de gagner
chart-alt = Un graphique des chances de gagner de chaque personne, en pourcentage, au fil de la partie.
chart-alt-line = { $player } a commencé à { $start } % et fini à { $end } %, avec un creux à { $low } % et un pic à { $high } %.
chart-turns = Tour
replay-turn = Tour { $number } sur { $of }
replay-jump = Aller à un tour
replay-about = Revois une partie terminée, toutes cartes visibles.
review-mistake =
    Au tour { $turn }, { $own ->
        [1] tu as choisi « { $move } ». Tes
       *[0] { $player } a choisi « { $move } ». Ses
    } chances de gagner sont passées de { $before } % à { $after } %.
review-costliest =
    { $count ->
        [one] Le coup le plus coûteux
       *[other] Les coups les plus coûteux
    }
review-better = Le mieux était « { $move } ».
review-left =
    { $own ->
        [1] Tu as
       *[0] { $player } a
    } quitté la partie avec { $percent } % de chances de gagner.
review-timed-out =
    { $own ->
        [1] Tu as
       *[0] { $player } a
    } dépassé le temps avec { $percent } % de chances de gagner.
review-flawless =
    { $own ->
        [1] Aucun de tes coups n'était une erreur nette.
       *[0] Aucun coup n'était une erreur nette.
    }
review-everyone = Toute la table
review-won =
    { $own ->
        [1] Tu as
       *[0] { $player } a
    } { $cause ->
        [both] gagné en jouant mieux et avec plus de chance.
        [play] gagné en jouant mieux.
        [play-despite-luck] gagné en jouant mieux, malgré la malchance.
        [luck] gagné grâce à la chance.
        [luck-despite-play] gagné grâce à la chance, malgré des erreurs plus coûteuses.
        [walkover] gagné parce que personne d'autre n'est resté dans la partie.
       *[unclear] gagné.
    }
review-lost =
    { $own ->
        [1] Tu as
       *[0] { $player } a
    } { $cause ->
        [both] perdu à cause d'erreurs et de la malchance.
        [play] perdu à cause d'erreurs.
        [play-despite-luck] perdu à cause d'erreurs, malgré la chance.
        [luck] perdu par malchance.
        [luck-despite-play] perdu par malchance, malgré un meilleur jeu.
       *[unclear] perdu.
    }
review-stopped =
    Quand la partie s'est arrêtée, { $own ->
        [1] tu avais
       *[0] { $player } avait
    } { $percent } % de chances de gagner.
review-lowest =
    Ses chances étaient au plus bas { $turn ->
        [0] au début
       *[other] après le tour { $turn }
    }, à { $percent } %.
review-highest =
    Ses chances étaient au plus haut { $turn ->
        [0] au début
       *[other] après le tour { $turn }
    }, à { $percent } %.
review-secrets = Le graphique connaît toutes les cartes secrètes, mais un coup est jugé sur ce que l'on pouvait voir.
retry = Réessayer
retry-choose = Choisis un coup
retry-best = C'est le meilleur coup.
retry-as-good = Cela vaut à peu près le meilleur coup.
retry-turn = Rejouer le tour { $turn }
retry-ask = Revoici le tour { $turn }. Trouveras-tu le meilleur coup ?
retry-same = C'est le coup de la partie. Il y avait mieux.
retry-better = C'est mieux que dans la partie, mais ce n'est pas le meilleur coup.
retry-no-better = Ce n'est pas mieux que le coup de la partie.
retry-choose-other = Ou choisis un autre coup

## /help

help-replay = `/replay` déroule une partie terminée
