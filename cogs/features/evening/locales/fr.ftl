# Machine-translated from en.ftl, which has the notes.

## Messages

evening-open-ended = Manches : sans limite
evening-first-to = En { $count } manches gagnantes
evening-score = Score : { $scores }
evening-score-to = En { $count } manches gagnantes : { $scores }
evening-won = { $player } remporte la soirée !
evening-next = Manche suivante
evening-again = Nouvelle soirée
evening-drop-out = Arrêter
evening-dropped-out = Tu ne joues plus les prochaines manches.
evening-next-up = À la prochaine manche : { $names }
evening-queue = File d'attente : { $names }
evening-queue-join = Faire la queue
evening-winner-stays = Qui gagne reste, et affronte la première personne de la file.
evening-place = Tu es numéro { $place } dans la file d'attente.
evening-in-next = Tu joues la prochaine manche.
evening-uncontested = Cette manche ne compte pas, car personne n'a joué en face.
evening-leave-unrated = Tout le monde n'a pas encore joué : si la manche s'arrête maintenant, elle n'est pas classée.
unrated-unconfirmed = Non classée : quelqu'un n'a joué aucun coup.

## Refusals: each says why, and what to do

refusal-evening-queued = Tu es déjà dans la file d'attente.
refusal-evening-not-queued = Tu n'attends aucune manche, il n'y a donc rien à arrêter.
refusal-evening-playing = Tu as une place dans cette manche. Son résultat dira qui joue ensuite.
refusal-evening-under-way = La manche suivante a commencé. Tu peux la quitter sous **Plus**, sur son plateau. Avant ton premier coup, ton classement n'en souffre pas.
refusal-evening-private = Ces parties sont nées d'un défi, personne d'autre ne peut donc les rejoindre. `/newgame` lance la tienne.
refusal-evening-queue-full = La file est pleine, avec { $count } personnes. Réessaie après cette manche.
refusal-evening-too-few = Il ne reste personne d'autre pour jouer. Attends que quelqu'un revienne, ou lance une autre partie avec `/newgame`.
refusal-evening-begun = La manche suivante a déjà commencé.
refusal-evening-gone-on = D'autres manches ont été jouées depuis. Utilise les boutons du dernier résultat.
refusal-evening-join-first = Il faut être de la partie pour lancer une manche. Appuie d'abord sur **Rejoindre**.
