# Machine-translated from en.ftl, which has the notes.

## Commands

command-learn = apprendre
command-learn-about = Apprends un jeu avec une courte partie, en privé

## Messages

learn-game = Apprendre { $game }
learn-title = Leçon : { $game }
learn-done = Tu peux commencer le Voyage, ou jouer avec tes amis.
learn-unmet = Cette partie n'a pas montré toutes les règles :
learn-enough = Assez d'entraînement !
learn-won = Tu as gagné !
learn-lost = Cette fois, { $player } a gagné.
learn-not-done = Passe au Voyage, ou refais la leçon avec d'autres coups.
learn-again = Recommencer
learn-good = « { $move } » était un bon coup.
learn-mistake = « { $move } » était un coup faible. { $why } « { $better } » valait mieux.
learn-fine = « { $move } » convenait. Tous tes choix se valaient à peu près.
refusal-old-lesson = Cette leçon a changé. `/learn` la relance.

## Migration

migration-lesson-move = Tu es { $piece }, et tu cours vers l'Arrivée 🏁. À chaque tour, tu reçois un nombre et tu déplaces ton pion **ou l'adversaire** d'autant, en avant ou en arrière.
migration-lesson-grass = Chaque herbe 🌿 te donne 1 point 🍀 la première fois que tu t'y arrêtes.
migration-lesson-river = Si tu tombes dans la rivière 🌊, l'adversaire joue deux fois. Tu peux aussi l'y pousser, mais un point vaut souvent mieux.
migration-lesson-wild = Une case chance ⭐ agit la première fois que tu t'y arrêtes. Tu gagnes un point, tu en perds un, ou rien ne se passe.
migration-lesson-cross = Pour franchir la rivière 🌊, il te faut 2 points et avoir brouté toute l'herbe 🌿 avant elle.
migration-lesson-finish = Pour gagner, arrête-toi pile sur l'Arrivée 🏁 avec 2 points.
migration-lesson-rains = Si tu as épuisé l'herbe et les cases chance à ta portée sans avoir 2 points, les pluies les renouvellent.

## Choppa

choppa-lesson-lay = Tu es { $piece }. Avant la course, on pose le sentier à tour de rôle, et celui-ci est presque fini. Appuie sur une direction pour poser la tuile suivante.
choppa-lesson-touch = Une tuile ne peut toucher que la précédente. Le Choppa 🚁 se pose en dernier.
choppa-lesson-first = L'ordinateur a posé le Choppa 🚁, donc tu commences la course.
choppa-lesson-die = Lance le dé. De 1 à 5, tu avances d'autant sur le sentier.
choppa-lesson-hide = Sur un 6, tu te caches et restes sur place.
choppa-lesson-trap = Les lianes 🌿, la boue 🥾, le pont cassé 🪵 et la fausse piste ❓ sont des pièges. Chacun te fait passer un tour.
choppa-lesson-tunnel = Le tunnel 🌀 te mène à son autre bout, même si c'est en arrière.
choppa-lesson-advance = Une Percée ⚡ te fait avancer de 1.
choppa-lesson-retreat = Un Repli ↩️ te fait reculer de 1.
choppa-lesson-card = Tu peux jouer ta carte secrète 🃏 une fois, au lieu de lancer le dé. Dans une vraie partie, elle est sous **Ma carte**.
choppa-lesson-choppa = Qui atteint ou dépasse le Choppa 🚁 en premier gagne.
choppa-lesson-cards = Il y a trois autres cartes. Avec Repos, tu attends un tour puis tu avances de 5. Tir de couverture fait avancer un adversaire de 2, et Grenade lui fait passer un tour.

## /help

help-learn = `/learn` t'apprend un jeu en quelques minutes
