# French. Machine-translated from ../en/messages.ftl, which has the notes.
# The spaces before high punctuation and inside guillemets are no-break spaces.

## Everywhere

computer-name = Robo { $piece }
unnamed-player = Pion { $seat }
nameless = Quelqu'un
to-the-board = Aller au plateau
never-mind = Laisse tomber
nothing-changed = Rien n'a été modifié.
apology = Pardon, un problème est survenu de notre côté. La partie n'a pas changé, tu peux réessayer.
decimal-sign = { "," }
points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
duration-seconds = { $count } s
duration-minutes = { $count } min
duration-hours = { $count } h
duration-days =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }

## The lobby

choose-game = À quoi on joue ?
play-game = Jouer à { $game }
lobby-seats = Places prises : { $count } sur { $of }
lobby-host = hôte
lobby-computer = IA, { $level }
lobby-must-accept = doit encore accepter le changement
lobby-challenged = { $player } a reçu un défi, et l'accepte en prenant place
lobby-closes = Si rien ne se passe, cette table ferme
lobby-card-by-dm = Ta carte secrète arrive par MP.
join = Rejoindre
join-or-accept = Rejoindre ou accepter
leave-or-decline = Quitter ou refuser
leave = Quitter
accept = Accepter
decline = Refuser
start = Lancer
cancel = Annuler
add-computer-normal = Ajouter une IA
add-computer-easy = Ajouter une IA facile
add-computer-hard = Ajouter une IA difficile
level-easy = facile
level-normal = normale
level-hard = difficile
choose-piece = Choisir un autre pion
remove = Retirer quelqu'un
remove-challenge = Retirer l'invitation
pace-live = En direct : { $time } par tour
pace-slow = Lent : { $time } par tour
switch-coaching =
    { $on ->
        [1] Conseils : oui
       *[0] Conseils : non
    }
rated = Cette partie est classée.
unrated-computers = Non classée : une IA joue.
unrated-coaching = Non classée : les conseils sont activés.
unrated-house-rules = Non classée : elle a des règles maison.
unrated-restored = Non classée : la partie a repris d'une sauvegarde, avec de nouveaux dés.
lobby-opened = Ta table est prête.
rematch-joined = Tu as une place dans la revanche.
lobby-left = Tu as quitté la table.
lobby-invited = Invitation à la revanche : { $player }
lobby-declined = Refus : { $player }
channel-taken = Ce salon a déjà une partie.
new-thread = Jouer dans un nouveau fil
thread-name = { $game } avec { $player }
thread-opened = { $player } a ouvert une partie de { $game } dans { $channel }.

## House rules

house-rules = Règles maison
house-rules-line = Règles maison : { $rules }
format-line = Format : { $format }
format-classic = Classique
format-none = Format : règles maison
switch-rule =
    { $on ->
        [1] { $rule } : oui
       *[0] { $rule } : non
    }

## The board

time-runs-out = Le temps expire
round = Manche { $round }
put-aside = Partie mise de côté. Reprends-la ici ou avec `/games`, sinon elle prend fin { $time }.
resumed = Ta partie a repris.
resume = Reprendre
options = Options
reach-lost = Ton clic a compté. Mais Discord ne me laisse pas utiliser ce salon : ni chrono ni rappels. Dans un fil privé, mentionne-moi ; ailleurs, la modération doit vérifier mes permissions.
mend = Corriger
ended-as-moderator = A mis fin à la partie par modération, ce qui compte comme une défaite
winner-outlasted = { $player } gagne : il ne reste personne d'autre !
computer-thinking = L'IA réfléchit…
log = Journal
describe = Décrire
rules = Règles
hint = Conseil
rematch = Revanche
review = Analyse
replay = Revoir
seed-hash = Empreinte des dés :
seed = Graine des dés :
seed-later = La graine s'affiche ici à la fin de la partie.
odds-exact = Chances de gagner, en jouant au mieux
odds-estimated = Chances de gagner, estimées
standing-left = a quitté la partie
standing-square = case { $square }
rating-change = Cote { $rating } ({ $change })
board-moved = Ce plateau a été déplacé.
more = Plus
vote-open = **Terminer cette partie sans vainqueur ?** Pour : { $count } sur { $of }.
vote-end = Terminer la partie
vote-play-on = Continuer
vote-cast = Tu as demandé à terminer la partie. Elle prendra fin quand tout le monde sera d'accord, sur le plateau ou avec `/endgame`.
game-ended = La partie a été arrêtée.
end-confirm = Tu joues dans cette partie : y mettre fin par modération compte donc comme une défaite pour toi. Si tout le monde accepte d'arrêter, personne ne perd.
end-now = Terminer et perdre
end-ask = Demander aux autres
leave-confirm = Quitter cette partie ? Cela compte comme une défaite, et tu ne pourras pas revenir.
leave-yes = Quitter la partie
leave-done = Tu as quitté la partie.
ping-turn = { $player }, c'est ton tour dans { $game } : { $url }
ping-challenge = { $player }, on te défie à { $game } : { $url }
ping-rematch = { $player }, invitation à une revanche de { $game } : { $url }
ping-start = { $player }, c'est parti pour { $game } : { $url }
ping-resumed = { $player }, la partie de { $game } reprend ici : { $url }
ping-over = { $player }, ta partie de { $game } est terminée : { $url }
permissions-lost = Ton clic a bien compté, mais il me manque ici ces permissions : { $permissions }. Tant que la modération ne me les rend pas, les minuteurs et les rappels ne peuvent pas fonctionner.

stopped-deserted = Tout le monde est parti, la partie a donc été arrêtée. Personne ne gagne.
stopped-agreed = La partie a pris fin d'un commun accord. Personne ne gagne.
stopped-moderator = La modération a mis fin à la partie. Personne ne gagne.
stopped-closed = Le salon de la partie n'existe plus. Personne ne gagne.
stopped-unreachable = Le plateau n'a pas pu s'afficher pendant une semaine, la partie a donc été arrêtée.
stopped-cancelled = La table a été annulée. `/newgame` en ouvre une autre.
stopped-empty = Tout le monde a quitté la table. `/newgame` en ouvre une autre.
stopped-expired = La table a fermé, faute d'activité. `/newgame` en ouvre une autre.
stopped-other = La partie a été arrêtée. Personne ne gagne.
stopped-declined = L'invitation a été refusée. `/newgame` ouvre une autre table.
stopped-abandoned = La partie a été mise de côté, et n'a pas été reprise. Personne ne gagne.

## Events. Each follows a player's name, and several may be joined by commas.

event-left = quitte la partie
event-won = gagne !
event-first = commence
event-timed-out = dépasse le temps ({ $count } sur 3)
event-delegated = (choix de l'IA)
in-signs = Derniers tours :

## Private aids

log-title = Journal, page { $page } sur { $of }
earlier = Plus tôt
later = Plus tard
describe-you = Tu es { $player }.
describe-turn = C'est à { $player } de jouer.
describe-options = C'est ton tour. Tes options : { $options }.
describe-square = { $square }, { $kind }
hint-exact = Tes chances de gagner après chaque coup, si les deux camps jouent ensuite au mieux.
hint-estimated = Tes chances de gagner après chaque coup. Ce sont des estimations.
rules-choose = Les règles de quel jeu ?
rules-of = Règles : { $game }
rulings-title = **Nos précisions**, là où les règles d'origine ne disent rien
games-title = Tes parties
games-none = Tu n'es dans aucune partie. `/newgame` en lance une.
games-your-turn = à toi de jouer
games-waiting = on attend { $player }
games-lobby = pas encore lancée
games-challenged = **on t'invite**
games-held = en pause : je ne peux pas afficher le plateau. La modération devrait y vérifier mes permissions, ou déverrouiller le fil
games-more =
    { $count ->
        [one] Et { $count } autre.
       *[other] Et { $count } autres.
    }
games-aside = mise de côté, prend fin { $time }
games-channel-deleted = salon supprimé
games-most-aside = Parties contre l'IA mises de côté : { $count } au plus. Une de plus met fin à la plus ancienne.
help =
    Des jeux de course, qui se jouent avec des boutons. En solo, ajoute une IA{ $dms ->
        [1] , ou utilise `/newgame` en MP avec moi.
       *[0] { "." }
    }
    ### Jouer
    `/learn` t'apprend un jeu en quelques minutes
    `/newgame` ouvre une table ici
    `/daily` propose trois énigmes par jour
    `/tournament` lance une soirée de jeu qui se gère toute seule
    -# Avec un lecteur d'écran, appuie sur Décrire, sur le plateau.
help-other-commands = Autres commandes
help-rest =
    `/board` ramène le plateau tout en bas
    `/games` liste tes parties, et reprend celles mises de côté
    `/leave` abandonne la partie
    `/endgame` met fin à une partie : par modération ou d'un commun accord
    `/rules` explique un jeu
    `/leaderboard` et `/stats` montrent les cotes
    `/replay` déroule une partie terminée
    `/notifications` choisit ce que je peux t'envoyer
    `/privacy` exporte ou efface tes données
    `/settings` est pour les personnes qui gèrent le serveur
    -# Si ton temps expire, une IA joue ce tour. Au bout de trois de suite, tu sors de la partie. En solo, pas de chrono.

card-played = Carte jouée.
kept-none = Rien n'est prévu pour ton tour.
kept-once = Cela vaut une seule fois, si c'est encore jouable. Chaque fois que le plateau dit que tu joues, il t'attend.
kept-dropped = Ton choix pour la manche { $round } n'a pas été joué, et n'est plus noté.
kept-tip = Choisis-la maintenant : elle sera notée pour ton tour.
take-back = Annuler

## Looking back

replay-none = Aucune partie ne s'est encore terminée ici.
replay-choose = Choisis une partie
replay-won = { $player } a gagné
replay-stopped = Arrêtée
replay-first = Début
replay-back = Retour
replay-next = Suite
replay-last = Fin
replay-download = Télécharger le relevé
replay-record = Le relevé de la partie. `stampede replay` la raconte, et `stampede verify` vérifie ses dés.
review-key = Ce qui a fait bouger les chances de chaque personne, en points : le hasard, ses choix et ceux des autres.
review-player = hasard { $luck } · choix { $choices } · autres { $others }
review-exact = Ces chiffres sont exacts, et leur somme donne le résultat.
review-estimated = Ces chiffres sont des estimations.
chart-chance = Chances de gagner
chart-alt = Un graphique des chances de gagner de chaque personne, en pourcentage, au fil de la partie.
chart-alt-line = { $player } : de { $start } à { $end }, min. { $low }, max. { $high }.

## Ratings

leaderboard-note = Une partie est classée, quel que soit son format, si elle n'a ni IA, ni conseils, ni règles maison.
stats-record =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    } en { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
stats-rating = Cote **{ $rating }**
stats-streak = Série de victoires : { $count } (record : { $best })
stats-rival = Contre { $player } : { $ahead }–{ $behind }
stats-none = Pas encore de partie classée.
stats-unrated = Hors classement : { $record }

## Settings

settings-title = Paramètres du serveur
settings-note = Chaque changement est enregistré aussitôt, et vaut pour les parties ouvertes à partir de maintenant.
settings-channels = **Où l'on peut jouer**
settings-anywhere = Tous les salons
settings-pace-live = Rythme par défaut : en direct
settings-pace-slow = Rythme par défaut : lent
settings-live-seconds = Un tour en direct : { $time }
settings-slow-seconds = Un tour lent : { $time }
settings-language-auto = Langue : celle du serveur
settings-language = Langue : { $language }
settings-threads =
    { $on ->
        [1] Toujours dans un fil : oui
       *[0] Toujours dans un fil : non
    }
settings-house-rules = **Format et règles maison par défaut**
settings-tiles =
    { $on ->
        [1] Dessins de Stampede : oui
       *[0] Dessins de Stampede : non
    }
prefer-title = Notifications
prefer-note = Ces choix valent sur tous les serveurs. Ma carte, sur le plateau, montre toujours ta carte.
prefer-card-dms =
    { $on ->
        [1] Carte en MP : oui
       *[0] Carte en MP : non
    }
prefer-pings =
    { $on ->
        [1] Rappels : oui
       *[0] Rappels : non
    }

## Privacy

privacy-title = Tes données
privacy-stored =
    Stampede conserve :
    - ton identifiant Discord, ton nom d'affichage et ta langue, avec chaque partie que tu rejoins ou à laquelle on te défie ;
    - ton identifiant, tant que reste ouverte une table dont on t'a retiré ;
    - le serveur, le salon, les horaires et les coups de chaque partie ;
    - ta participation et tes résultats à chaque tournoi ;
    - tes cotes, tes résultats et ta précision sur chaque serveur ;
    - tes réponses, tes scores et ta série aux énigmes du jour ;
    - tes choix de notifications.

    Il ne lit pas les messages. Les données d'un serveur sont supprimées 30 jours après que le bot en a été retiré.
privacy-export = Exporter mes données
privacy-erase = Effacer mes données
privacy-policy = Politique de confidentialité
privacy-exported = Voici tout ce qui est conservé sur toi. Les parties en cours n'y sont pas, car elles contiennent des secrets.
privacy-export-waits = L'export de quelqu'un d'autre est en cours. Le tien apparaîtra ici quand viendra son tour.
privacy-export-goes-on = Tes données ne tiennent pas dans un seul fichier. En voici une partie, et la suite arrive.
refusal-export-under-way = Ton export est déjà en route. Inutile d'appuyer de nouveau.
refusal-exports-busy = Trop d'exports sont en attente. Réessaie dans une minute.
privacy-confirm = Effacer tes données, sur tous les serveurs ? Tu quittes toutes tes parties, perds tes cotes et deviens anonyme dans l'historique des autres. Les messages déjà publiés sur Discord gardent ton nom. C'est irréversible.
privacy-erased = Tes données ont été effacées. Les messages déjà publiés sur Discord ne changent pas.

## Permissions, by the names that Discord gives them

permission-view-channel = Voir le salon
permission-send-messages = Envoyer des messages
permission-send-messages-in-threads = Envoyer des messages dans les fils
permission-create-public-threads = Créer des fils publics
permission-connect = Se connecter

## The terminal

cli-to-move = Doit jouer : { $player }
cli-chance-next = Place au hasard.
cli-step-refused = Action { $number } : { $why }
cli-verified =
    { $count ->
        [one] La graine correspond à son empreinte, et détermine { $count } tirage dans la partie.
       *[other] La graine correspond à son empreinte, et détermine les { $count } tirages.
    } Empreinte : { $hash }
cli-verified-part =
    { $count ->
        [one] Jusqu'à l'action { $step }, une graine dicte { $count } tirage.
       *[other] Jusqu'à l'action { $step }, une graine dicte { $count } tirages.
    } Empreinte : { $hash }
cli-verified-early = Le relevé dit que la partie a été arrêtée ou quittée à l'action { $step }. La graine ne prouve pas qu'elle a fini là : compare avec le plateau final.

## Refusals: each says why, and what to do

refusal-too-fast = Ça fait beaucoup d'un coup. Attends quelques secondes, puis réessaie.
refusal-shutting-down = Stampede redémarre. Ta partie ne risque rien : réessaie dans un instant.
refusal-store-busy = La base de données ne répond pas, ce n'est donc peut-être pas enregistré. Regarde le plateau, et réessaie dans un instant.
refusal-store-full = Le disque du bot est plein : rien n'a été enregistré et la partie n'a pas changé. Merci de prévenir la personne qui héberge Stampede.
refusal-not-drawn = Le plateau n'a pas pu être dessiné, toutes nos excuses. Ton clic a compté et la partie est sauvegardée.
refusal-damaged = La sauvegarde de cette partie est endommagée, elle a donc été mise de côté. `/newgame` lance une autre partie.
refusal-analysis-busy = Le coach est occupé. Réessaie dans un instant.
refusal-analysis-failed = Le calcul a échoué. La partie n'est pas touchée.
refusal-missing-permissions = Il me faut ces permissions dans ce salon : { $permissions }. La modération peut me les donner.
refusal-channel-not-allowed = Sur ce serveur, on joue dans { $channels }.
refusal-channel-taken = Ce salon a déjà une partie. `/board` la ramène en bas.
refusal-no-thread = Je n'ai pas pu ouvrir de fil ici. Essaie un autre salon.
refusal-no-game-here = Il n'y a pas de partie dans ce salon. `/newgame` en lance une.
refusal-no-game-here-aside = Ta partie d'ici est mise de côté. `/games` la reprend.
refusal-match-gone = Cette partie n'existe plus. `/newgame` en lance une autre.
refusal-not-your-menu = Quelqu'un d'autre a ouvert ce menu. `/newgame` ouvre le tien.
refusal-challenge-self = Tu ne peux pas te défier toi-même. Pour jouer en solo, ajoute une IA à la table.
refusal-challenge-bot = Les autres bots ne peuvent pas jouer. Pour jouer contre moi, ajoute une IA à la table.
refusal-challenge-in-dm = En MP, tu joues contre l'IA. Défie d'autres personnes sur un serveur.
refusal-challenge-open = L'invitation est encore sans réponse. Attends, ou annule-la dans « Options ».
refusal-challenge-stranger = Cette personne n'est pas sur ce serveur, et ne pourrait pas répondre.
refusal-challenge-shut-out = Cette personne ne peut pas voir ou utiliser ce salon, et ne pourrait pas répondre. Essaie un autre salon.
refusal-already-joined = Tu as déjà une place.
refusal-not-joined = Tu n'as pas de place à cette table.
refusal-lobby-full = Toutes les places sont prises.
refusal-seat-reserved = Les places restantes sont réservées aux personnes invitées.
refusal-piece-taken = Quelqu'un vient de prendre ce pion. Choisis-en un autre.
refusal-host-only = Il faut être l'hôte pour faire ça.
refusal-too-few = Il faut être au moins 2. Attends quelqu'un, ou appuie sur Ajouter une IA.
refusal-rules-not-accepted = Les conditions ont changé, et tout le monde ne l'a pas encore accepté. Attends, ou retire les personnes qui manquent.
refusal-already-started = Cette partie a déjà commencé.
refusal-not-started = Cette partie n'a pas encore commencé.
refusal-not-finished = Il faut attendre la fin de la partie pour ça.
refusal-game-over = Cette partie est terminée.
refusal-game-unknown = Ce jeu n'est pas dans cette version de Stampede. La partie est gardée telle quelle : préviens la personne qui héberge le bot.
refusal-not-a-player = Tu ne joues pas dans cette partie. `/newgame` lance la tienne.
refusal-rematch-players = Il faut avoir joué pour demander une revanche. `/newgame` lance ta propre partie.
refusal-out-of-game = Tu n'es plus dans cette partie.
refusal-not-your-turn = Ce n'est pas ton tour. Le plateau indique qui doit jouer.
refusal-nothing-kept = Il n'y a rien à annuler : c'est déjà joué, ou déjà annulé.
refusal-not-invited = Tu n'as pas de place ici, et l'invitation est pour quelqu'un d'autre.
refusal-not-in-server = Ce serveur a mes commandes, mais pas moi : ni chrono ni rappels. Qui gère le serveur peut [m'ajouter]({ $url }).
refusal-not-in-thread = Je ne suis pas dans ce fil privé : ni chrono ni rappels. Mentionne { $bot } ici pour m'y faire entrer, puis relance `/newgame`.
refusal-old-button = Ce bouton n'est plus à jour : les choses ont avancé. Regarde à nouveau le plateau.
refusal-old-command = Ton Discord a une ancienne version de cette commande. Relance Discord et réessaie.
refusal-already-voted = Tu as déjà demandé à terminer la partie. Les autres doivent encore accepter.
refusal-no-coaching = Les conseils sont réservés aux parties où ils sont activés.
refusal-managers-only = Il faut pour cela la permission Gérer le serveur.
refusal-moderators-only = Il faut pour cela la permission Gérer les messages.

refusal-player-count =
    { $most ->
        [2] Ce jeu se joue à 2, pas à { $count }.
       *[other] Ce jeu se joue de { $least } à { $most }, pas à { $count }.
    }
refusal-leave-not-now = On ne peut quitter la partie que lorsque quelqu'un doit décider, pas quand c'est au hasard de jouer.
refusal-no-such-player = Personne n'occupe cette place dans la partie.
refusal-no-such-choice = « { $name } » ne fait pas partie des choix : { $choices }.
refusal-format-of-other-game = { $format } est un format de { $game } – retire soit le jeu, soit le format.
refusal-no-analysis = Ce jeu n'a ni probabilités, ni indices, ni analyses.
refusal-card-not-held = Cette personne n'a pas cette carte en main.
refusal-card-moved = Tu as bougé depuis l'ouverture de ta carte : elle n'a donc pas été jouée. Elle montre maintenant où tu arriverais.

refusal-house-rule-unknown = Ce jeu n'a pas de règle maison « { $name } ».
refusal-house-rule-switch = La règle maison « { $name } » doit valoir true ou false.

refusal-record-unreadable = Impossible de lire le fichier : { $reason }.
refusal-record-large = Le fichier dépasse { $most } Mo, bien plus que tout relevé de partie.
refusal-record-json = Ce n'est pas un relevé de partie : le JSON est invalide à la ligne { $line }, colonne { $column }.
refusal-record-object = Ce n'est pas un relevé de partie : il faut un seul objet JSON, avec game, players et steps.
refusal-record-format = Le format du relevé est « { $name } », et cette version lit le format { $number }.
refusal-record-game = Le jeu du relevé doit être parmi { $games }, et non « { $name } ».
refusal-record-house-rules = Les règles maison du relevé doivent être un objet JSON.
refusal-record-text = Le champ « { $name } » du relevé doit être un texte.
refusal-record-list = Le relevé doit contenir une liste de textes nommée « { $name } ».
refusal-record-item = L'élément { $number } de « { $name } » dans le relevé doit être un texte.
refusal-record-chosen-by = « chosen_by » doit lister des numéros d'action sous « timeout » ou « computer ».
refusal-record-chosen-step = « chosen_by » cite deux fois l'action { $step }, ou elle n'existe pas.
refusal-record-earlier-seeds = « earlier_seeds » doit être une liste d'objets, chacun avec un texte « seed » et un entier « last_step ».
refusal-record-seed-order = Chaque « last_step » de « earlier_seeds » doit être une action du relevé, la plus ancienne d'abord.
refusal-record-key-twice = Le relevé a deux fois la clé « { $name } ». La casse et les espaces ne distinguent pas les clés.
refusal-record-empty = Le relevé n'a aucune action : il n'y a rien à vérifier.
refusal-record-cut-short = Le relevé est tronqué : la partie n'a pas pu finir après l'action { $step }.
refusal-seed-missing = Le relevé n'a ni graine ni empreinte, ses dés ne peuvent donc pas être vérifiés.
refusal-seed-malformed = La graine du relevé doit compter 64 chiffres hexadécimaux.
refusal-seed-hash = La graine ne correspond pas à l'empreinte.
refusal-seed-draw = La graine impose « { $due } », mais le relevé indique « { $found } ».
refusal-seed-unshown = La partie a eu plusieurs graines, et cette empreinte manque : { $hash }. Donne un --hash pour chaque empreinte affichée.
refusal-seed-repeated = Le relevé a deux fois la même graine, ce qui n'arrive dans aucune vraie partie.
refusal-removed = On t'a fait quitter cette table. `/newgame` ouvre la tienne.
refusal-thread-later = Discord n'autorise plus de fils ici pour l'instant. Réessaie dans { $count } min, ou dans un autre salon.
refusal-servers-only = Cela ne marche que sur un serveur.
refusal-undelivered = Désolé, Discord n'a pas accepté ma réponse. Ce que tu as fait a compté.
refusal-resume-taken = Ce salon a maintenant une autre partie. Reprends la tienne après, ou avec `/games` dans un salon ou un fil libre.
refusal-resume-elsewhere = Cette partie reste sur le serveur ou dans le MP où elle a commencé. Reprends-la là-bas avec `/games`.
refusal-resume-shut-out = { $player } ne peut pas voir ou utiliser ce salon, et ne pourrait donc pas jouer. Reprends la partie dans un salon ouvert à tous ses joueurs.
refusal-resume-unchecked = Je n'ai pas pu vérifier que tous les joueurs voient ce salon. Réessaie dans un instant.
refusal-resume-in-thread = Sur ce serveur, on joue dans des fils. Reprends ta partie sur son plateau, ou avec `/games` dans un fil libre.
