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

cancel = Annuler la table
cancel-confirm = Annuler cette table ? Elle ferme pour tout le monde.
options-about = Appuie sur un réglage pour le changer.
options-moderator = Cette table est à quelqu'un d'autre. Tes droits de modération te permettent de l'annuler.
pace-about = Une partie en direct se joue d'une traite, une partie lente sur plusieurs jours. Trois tours manqués de suite éliminent.
remove-challenge = Retirer l'invitation
switch-coaching =
    { $on ->
        [1] Conseils : oui
       *[0] Conseils : non
    }
switch-coaching-about = Les conseils aident tout le monde et montrent les chances de gagner. La partie n'est alors pas classée.
lobby-opened = Ta table est prête.
rematch-joined = Tu as une place dans la revanche.
lobby-left = Tu as quitté la table de **{ $game }** dans ce salon.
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
games-which = De quelle partie s'agit-il ?
games-this-one = Celle-ci
which-game = Tu joues à **{ $game }** avec { $player }.
which-game-aside = Ta partie de **{ $game }** avec { $player } est mise de côté ici.
and-others = { $player } et { $count } autres
end-confirm = Tu joues dans cette partie : y mettre fin par modération compte donc comme une défaite pour toi. Si tout le monde accepte d'arrêter, personne ne perd.
end-now = Terminer et perdre
end-ask = Demander aux autres
leave-done = Tu as quitté la partie.
permissions-lost = Ton clic a bien compté, mais il me manque ici ces permissions : { $permissions }. Tant que la modération ne me les rend pas, les minuteurs et les rappels ne peuvent pas fonctionner.

## Private aids

earlier = Plus tôt
later = Plus tard
hint-estimated = Tes chances de gagner après chaque coup. Ce sont des estimations.
hint-all-alike = N'importe quel coup : tous se valent.
rules-choose = Les règles de quel jeu ?
rules-of = Règles : { $game }
rulings-title = **Nos précisions**, là où les règles d'origine ne disent rien
rulings = Cas particuliers
games-none = Tu n'es dans aucune partie. `/newgame` en lance une.
games-with = { $game } avec { $player }
games-in = { $game } dans { $channel }
games-turn = **C'est ton tour.**
games-turn-until = **C'est ton tour.** Ton temps expire { $time }.
games-waiting = On attend { $player }.
games-lobby = La partie n'a pas encore commencé.
games-challenged = **On t'invite.** Accepte ou refuse à la table.
games-to-accept = **L'hôte a fait un changement.** Accepte-le à la table.
games-held = La partie est en pause, car je ne peux pas afficher le plateau. La modération devrait y vérifier mes permissions, ou déverrouiller le fil.
games-held-until-click = La partie est en pause. Appuie sur un bouton du plateau pour continuer.
games-more =
    { $count ->
        [one] Et { $count } autre.
       *[other] Et { $count } autres.
    }
games-aside = La partie est mise de côté, et prend fin { $time }.
games-channel-deleted = Son salon a été supprimé. Si personne ne la reprend, elle prend fin { $time }.
games-resume-elsewhere = Pour la reprendre, utilise `/games` sur le serveur ou dans le MP où elle a commencé.
games-most-aside = Tu peux mettre de côté { $count } parties contre l'IA. Une de plus met fin à la plus ancienne.
help-other-commands = Autres commandes
help-rest =
    `/board` ramène le plateau tout en bas
    `/games` liste tes parties, et reprend celles mises de côté
    `/leave` abandonne ta partie dans ce salon
    `/endgame` propose de terminer la partie de ce salon{ $commands }
    `/notifications` choisit ce que je peux t'envoyer
    `/privacy` exporte ou efface tes données
    `/settings` me configure pour ce serveur
card-played = Carte jouée.
premove-none = Tu n'as rien choisi pour ton prochain tour.
premove-dropped = Ton choix pour la manche { $round } n'a pas été joué : choisis à nouveau.
premove-tip = Tu peux la choisir dès maintenant : elle sera jouée à ton tour.
take-back = Annuler

## Refusals: each says why, and what to do

refusal-no-rematch = Cette revanche n'est plus proposée.
refusal-no-game-here-aside = Ta partie d'ici est mise de côté. `/games` la reprend.
refusal-not-your-menu = Quelqu'un d'autre a ouvert ce menu. `/newgame` ouvre le tien.
refusal-format-of-other-game = Seul { $game } a le format { $format }. Retire soit le jeu, soit le format.
refusal-resume-shut-out = { $player } ne peut pas voir ou utiliser ce salon, et ne pourrait donc pas jouer. Reprends la partie dans un salon ouvert à tous ses joueurs.
refusal-resume-unchecked = Je n'ai pas pu vérifier que tous les joueurs voient ce salon. Réessaie dans un instant.
refusal-resume-in-thread = Sur ce serveur, on joue dans des fils. Reprends ta partie sur son plateau, ou avec `/games` dans un fil libre.

## /help

help-newgame = `/newgame` lance une partie, ou défie quelqu'un
help-rules = `/rules` explique un jeu
help-dm = Tu peux aussi jouer en MP avec moi.
help-describe = Avec un lecteur d'écran, appuie sur Décrire, sur le plateau.
help =
    ### Stampede
    Joue à des jeux de course entre amis ou contre l'IA. Chaque coup est un bouton.
help-start = Lancer une partie
