## Commands

command-journey = voyage
command-journey-about = Enchaîne les niveaux contre huit rivaux, en privé

## The map

journey-heading =
    { $game ->
        [choppa] Les missions du Choppa
       *[migration] Le Voyage
    }
journey-map =
    { $game ->
        [choppa] Missions du Choppa
       *[migration] Niveaux de Migration
    }
journey-pitch =
    { $game ->
        [choppa] Chaque case est une mission, avec trois étoiles à gagner.
       *[migration] Chaque case est un niveau, avec trois étoiles à gagner.
    }
journey-stars = Étoiles : { $count } sur { $of }
journey-title =
    { $game ->
        [choppa] Mission { $number } : { $level }
       *[migration] Niveau { $number } : { $level }
    }
journey-play =
    { $game ->
        [choppa] Jouer la mission { $number }
       *[migration] Jouer le niveau { $number }
    }
journey-go-on = Reprendre
journey-against = Contre { $rivals }
journey-earlier = En rejouer un
journey-complete = Tu as gagné toutes les étoiles d'ici. Bien joué !
journey-lesson = Premiers pas
journey-lesson-about = Une courte partie qui s'explique en jouant.
journey-lesson-play = Apprendre à jouer
journey-lesson-skip = Je connais les règles

## A level

journey-to-map = Parcours
journey-card-waits = Tu pourras la jouer après avoir quitté le départ.
journey-goal-win = Gagne
journey-goal-well = Joue bien
journey-allowance =
    { $percent ->
        [0] La deuxième étoile ne tolère aucune erreur nette.
       *[other] La deuxième étoile tolère { $percent } %.
    }
journey-goal-spoken =
    { $earned ->
        [1] Étoile gagnée. { $goal }
       *[other] Étoile non gagnée. { $goal }
    }
journey-well-explained = Bien jouer, c'est réussir au moins la moitié de tes choix et céder en tout peu de chances de gagner, quel que soit le hasard.
refusal-journey-attempt-gone = Cette partie n'existe plus. `/journey` montre où tu en es.
refusal-journey-closed = Ce n'est pas encore ouvert. Gagne une étoile à l'étape précédente.

## The result

journey-won = Tu gagnes !
journey-caught = Le Predator t'a eu
journey-too-long = Personne n'a gagné à temps
journey-given-up =
    { $count ->
        [one] Ton erreur a cédé { $percent } % de chances de gagner, c'est trop pour la deuxième étoile.
       *[other] Tes { $count } erreurs, c'est trop pour la deuxième étoile. La plus coûteuse a cédé { $percent } % de chances de gagner.
    }
journey-kept = Avec tes essais précédents, tu as { $count } des 3 étoiles.
journey-need-star = Une seule étoile suffit pour avancer.
journey-well-no-choice = Cette fois, aucun de tes choix ne pouvait changer grand-chose.
journey-well-unlucky = Tu n'as fait aucune erreur : seule la chance a manqué.
journey-well-finest = « { $move } » était bien vu : tout autre coup cédait au moins { $percent } %.
journey-well-count =
    { $count ->
        [0] Tu as tenu jusqu'au bout, et tu connais le terrain.
       *[other] Bons choix : { $count } sur { $of }.
    }
journey-unlocked = Tu peux maintenant ajouter { $rivals } à tes parties.
journey-next =
    { $game ->
        [choppa] Mission suivante
       *[migration] Niveau suivant
    }
journey-again = Recommencer

## The costliest move

journey-retry = Rejouer ton pire coup
journey-retry-ask = Ici, tu as choisi « { $move } ». Trouveras-tu mieux ?
journey-retry-right = C'est ça !
journey-retry-wrong = Il y a un meilleur coup.
journey-back = Retour au résultat

## Other screens

journey-profile-stars =
    { $count ->
        [one] **{ $count }** étoile du Voyage
       *[other] **{ $count }** étoiles du Voyage
    }
journey-profile-beaten = A battu **{ $rival }**
journey-invitation = Ta première étoile est à quelques minutes d'ici.
journey-invitation-go = Ouvrir le Voyage
help-journey = `/journey` t'apprend niveau par niveau
