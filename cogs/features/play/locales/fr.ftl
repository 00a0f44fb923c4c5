# Machine-translated from en.ftl, which has the notes.

## Commands

command-newgame = jouer
command-newgame-about = Ouvre une table de jeu
command-board = plateau
command-board-about = Ramène le plateau de ce salon tout en bas
command-leave = quitter
command-leave-about = Quitte la partie de ce salon
command-endgame = terminer
command-endgame-about = Mets fin à la partie de ce salon, par modération ou d'un commun accord
command-games = parties
command-games-about = Liste tes parties en cours, d'abord celles qui t'attendent
command-rules = règles
command-rules-about = Lis les règles d'un jeu en bref
command-help = aide
command-help-about = Ce que fait Stampede, et ses commandes
command-option-opponent = adversaire
command-option-opponent-about = La personne à défier, qui devra accepter
command-option-pace = rythme
command-option-pace-about = Jouer maintenant, ou sur plusieurs jours
command-option-format = format
command-option-format-about = Les règles d'origine, ou notre version d'un jeu

## Everywhere

nothing-changed = Rien n'a été modifié.

## The lobby

cancel = Annuler
remove-challenge = Retirer l'invitation
switch-coaching =
    { $on ->
        [1] Conseils : oui
       *[0] Conseils : non
    }
lobby-opened = Ta table est prête.
rematch-joined = Tu as une place dans la revanche.
lobby-left = Tu as quitté la table.
new-thread = Jouer dans un nouveau fil
thread-name = { $game } avec { $player }
thread-opened = { $player } a ouvert une partie de { $game } dans { $channel }.

## The board

resumed = Ta partie a repris.
reach-lost = Ton clic a compté. Mais Discord ne me laisse pas utiliser ce salon : ni chrono ni rappels. Dans un fil privé, mentionne-moi ; ailleurs, la modération doit vérifier mes permissions.
seed-later = La graine s'affiche ici à la fin de la partie.
more-small-tiles = Cases plus petites
more-large-tiles = Cases plus grandes
more-put-aside = Mettre de côté
more-put-aside-done = Ta partie est mise de côté. Reprends-la sur son plateau ou avec `/games`.
vote-cast = Tu as demandé à terminer la partie. Elle prendra fin quand tout le monde sera d'accord, sur le plateau ou avec `/endgame`.
end-confirm = Tu joues dans cette partie : y mettre fin par modération compte donc comme une défaite pour toi. Si tout le monde accepte d'arrêter, personne ne perd.
end-now = Terminer et perdre
end-ask = Demander aux autres
leave-done = Tu as quitté la partie.
permissions-lost = Ton clic a bien compté, mais il me manque ici ces permissions : { $permissions }. Tant que la modération ne me les rend pas, les minuteurs et les rappels ne peuvent pas fonctionner.

## Private aids

earlier = Plus tôt
later = Plus tard
hint-estimated = Tes chances de gagner après chaque coup. Ce sont des estimations.
rules-choose = Les règles de quel jeu ?
rules-of = Règles : { $game }
rulings-title = **Nos précisions**, là où les règles d'origine ne disent rien
games-none = Tu n'es dans aucune partie. `/newgame` en lance une.
games-waiting = on attend { $player }
games-lobby = pas encore lancée
games-challenged = **on t'invite**
games-held = en pause : je ne peux pas afficher le plateau. La modération devrait y vérifier mes permissions, ou déverrouiller le fil
games-held-until-click = en pause : appuie sur un bouton du plateau
games-more =
    { $count ->
        [one] Et { $count } autre.
       *[other] Et { $count } autres.
    }
games-aside = mise de côté, prend fin { $time }
games-channel-deleted = salon supprimé
games-most-aside = Parties contre l'IA mises de côté : { $count } au plus. Une de plus met fin à la plus ancienne.
help-other-commands = Autres commandes
help-rest =
    `/board` ramène le plateau tout en bas
    `/games` liste tes parties, et reprend celles mises de côté
    `/leave` abandonne la partie
    `/endgame` met fin à une partie : par modération ou d'un commun accord
    `/rules` explique un jeu{ $commands }
    `/notifications` choisit ce que je peux t'envoyer
    `/privacy` exporte ou efface tes données
    `/settings` est pour les personnes qui gèrent le serveur
    -# Si ton temps expire, une IA joue ce tour. Au bout de trois de suite, tu sors de la partie. En solo, pas de chrono.
card-played = Carte jouée.
premove-none = Rien n'est prévu pour ton tour.
premove-dropped = Ton choix pour la manche { $round } n'a pas été joué, et n'est plus noté.
premove-tip = Choisis-la maintenant : elle sera notée pour ton tour.
take-back = Annuler

## Refusals: each says why, and what to do

refusal-no-game-here-aside = Ta partie d'ici est mise de côté. `/games` la reprend.
refusal-not-your-menu = Quelqu'un d'autre a ouvert ce menu. `/newgame` ouvre le tien.
refusal-format-of-other-game = { $format } est un format de { $game } – retire soit le jeu, soit le format.
refusal-resume-shut-out = { $player } ne peut pas voir ou utiliser ce salon, et ne pourrait donc pas jouer. Reprends la partie dans un salon ouvert à tous ses joueurs.
refusal-resume-unchecked = Je n'ai pas pu vérifier que tous les joueurs voient ce salon. Réessaie dans un instant.
refusal-resume-in-thread = Sur ce serveur, on joue dans des fils. Reprends ta partie sur son plateau, ou avec `/games` dans un fil libre.

## /help

help =
    Des jeux de course, qui se jouent avec des boutons. En solo, ajoute une IA{ $dms ->
        [1] , ou utilise `/newgame` en MP avec moi.
       *[0] { "." }
    }
    ### Jouer
    { $commands }
    -# Avec un lecteur d'écran, appuie sur Décrire, sur le plateau.
help-newgame = `/newgame` ouvre une table ici
