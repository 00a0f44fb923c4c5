# Machine-translated from en.ftl, which has the notes.

## Commands

command-learn = apprendre
command-learn-about = Apprends un jeu avec une courte partie, en privé

## Messages

learn-game = Apprendre { $game }
learn-title = Leçon : { $game }
learn-done = Tu peux passer à une vraie partie.
learn-unmet = Et aussi :
learn-enough = Assez d'entraînement !
refusal-old-lesson = Cette leçon a changé. `/learn` la relance.

## Migration

migration-lesson-move = Tu es { $piece }, en route vers 🏁. Chaque carte déplace ton gnou **ou l'adversaire**, en avant ou en arrière. À toi de choisir.
migration-lesson-grass = Chaque 🌿 te donne 1 point, une fois.
migration-lesson-river = Tombe dans 🌊, et l'adversaire joue deux fois. Pousse-l'y !
migration-lesson-wild = Chaque ⭐ se tente une fois : +1, 0 ou −1 point.
migration-lesson-cross = Pour franchir 🌊, aie 2 points et broute chaque 🌿 avant.
migration-lesson-finish = Pour gagner, arrive pile sur 🏁, avec 2 points.
migration-lesson-rains = Plus de 🌿 ni de ⭐ et moins de 2 points ? La pluie les renouvelle.

## Choppa

choppa-lesson-lay = Tu es { $piece }. On pose d'abord un sentier à tour de rôle ; celui-ci est presque fini. Choisis une tuile, puis une direction.
choppa-lesson-touch = Une tuile ne peut toucher que la précédente. 🚁 vient en dernier.
choppa-lesson-first = Qui suit la pose de 🚁 court en premier : toi !
choppa-lesson-die = Sur 1–5, tu avances. « Devant » montre où mène chaque lancer.
choppa-lesson-hide = Sur un 6, tu te caches et restes sur place.
choppa-lesson-trap = 🌿🥾🪵❓ te font passer un tour.
choppa-lesson-tunnel = 🌀 te mène à l'autre bout, en avant ou en arrière.
choppa-lesson-advance = ⚡ te fait avancer de 1.
choppa-lesson-retreat = ↩️ te fait reculer de 1.
choppa-lesson-card = Joue ta 🃏 secrète une fois, au lieu du dé. En vraie partie, elle est sous « Ma carte ».
choppa-lesson-choppa = Atteins ou dépasse 🚁 pour gagner.
choppa-lesson-cards = Les autres cartes sont 💤 (attends, puis avance de 5), 🔫 (un adversaire avance de 2) et 💣 (un adversaire passe un tour).

## /help

help-learn = `/learn` t'apprend un jeu en quelques minutes
