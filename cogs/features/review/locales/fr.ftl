# Machine-translated from en.ftl, which has the notes.

## Commands

command-replay = revoir
command-replay-about = Revois une partie terminée, cartes visibles

## Messages

review = Analyse
replay = Revoir
replay-none = Aucune partie ne s'est encore terminée ici.
replay-choose = Choisis une partie
replay-won = { $player } a gagné
replay-stopped = Arrêtée
replay-download = Télécharger le relevé
replay-record = Le relevé de la partie. `stampede replay` la raconte, et `stampede verify` vérifie ses dés.
review-key = Ce qui a fait bouger les chances de chaque personne, en points : le hasard, ses choix et ceux des autres.
review-player = hasard { $luck } · choix { $choices } · autres { $others }
review-exact = Ces chiffres sont exacts, et leur somme donne le résultat.
review-estimated = Ces chiffres sont des estimations.
chart-chance = Chances de gagner
chart-alt = Un graphique des chances de gagner de chaque personne, en pourcentage, au fil de la partie.
chart-alt-line = { $player } : de { $start } à { $end }, min. { $low }, max. { $high }.
refusal-not-finished = Il faut attendre la fin de la partie pour ça.
chart-turns = Tour
replay-turn = Tour { $number } sur { $of }
replay-jump = Aller à un tour
review-you =
    { $luck ->
        [good] Tu as eu de la chance
        [bad] Tu as joué de malchance
       *[even] Le hasard a été neutre
    }, { $play ->
        [good] et tu as mieux joué que la concurrence.
        [bad] et tu as moins bien joué que la concurrence.
        [even] et tu as joué à peu près comme la concurrence.
       *[none] et il y a eu trop peu de jeu pour comparer.
    }
review-them =
    { $player } { $luck ->
        [good] a eu de la chance
        [bad] a joué de malchance
       *[even] n'a eu ni chance ni malchance
    }, { $play ->
        [good] et a mieux joué que la concurrence.
        [bad] et a moins bien joué que la concurrence.
        [even] et a joué à peu près comme la concurrence.
       *[none] et il y a eu trop peu de jeu pour comparer.
    }
review-mistake = « { $move } » a coûté { $cost } pt.
review-costliest = Chances perdues, en points :
review-costliest-estimated = Perte estimée, en points :
review-better = Mieux : « { $move } ».
review-left = quitter a coûté { $cost } pt.
review-timed-out = dépasser le temps a coûté { $cost } pt.
review-flawless =
    { $own ->
        [1] Aucun de tes coups n'était une erreur nette.
       *[0] Aucun coup n'était une erreur nette.
    }
review-everyone = Toute la table
retry = Réessayer
retry-choose = Choisis un coup
retry-best = ✅ C'est le meilleur coup.
retry-as-good = ✅ Cela vaut à peu près le meilleur coup.
retry-same = Comme dans la partie : { $cost } pt de moins que le meilleur.
retry-better = Mieux que dans la partie, mais { $cost } pt de moins que le meilleur.
retry-no-better = Pas mieux que dans la partie : { $cost } pt de moins que le meilleur.
retry-picked = ton choix
retry-played = joué

## /help

help-replay = `/replay` déroule une partie terminée
