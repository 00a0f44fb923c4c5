# French. Machine-translated from en.ftl, which has the notes.
# The spaces before high punctuation and inside guillemets are no-break spaces.

## Commands

language-name = Français
command-option-game = jeu
command-option-game-about = Quel jeu
command-choice-live = En direct : tout le monde est là
command-choice-slow = Lent : joue quand tu as le temps
command-choice-classic = Classique

## Everywhere

computer-name = Robo { $piece }
unnamed-player = Pion { $seat }
nameless = Quelqu'un
to-the-board = Aller au plateau
never-mind = Laisse tomber
apology = Pardon, un problème est survenu de notre côté. La partie n'a pas changé, tu peux réessayer.
decimal-sign = { "," }
month-of-year =
    { $month ->
        [1] Janvier
        [2] Février
        [3] Mars
        [4] Avril
        [5] Mai
        [6] Juin
        [7] Juillet
        [8] Août
        [9] Septembre
        [10] Octobre
        [11] Novembre
       *[12] Décembre
    } { $year }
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
lobby-computer = IA { $level }
lobby-must-accept =
    { $count ->
        [one] { $player } doit encore accepter un changement.
       *[other] { $player } doivent encore accepter un changement.
    }
changed-format = Le format est maintenant { $format }.
changed-rules-on = On joue maintenant avec : { $rules }.
changed-rules-off = On ne joue plus avec : { $rules }.
changed-pace = Tu as maintenant { $time } par tour.
changed-coaching = Les conseils sont maintenant activés.
changed-rated = La partie est maintenant classée.
changed-unrated = La partie n'est plus classée.
lobby-challenged = { $player } a reçu un défi, et n'a pas encore répondu.
lobby-closes = Si rien ne se passe, cette table ferme
lobby-card-by-dm = Ta carte secrète arrive par MP.
lobby-pace-live = C'est une partie en direct, à { $time } par tour.
lobby-pace-slow = C'est une partie lente, à { $time } par tour.
lobby-coaching = Les conseils sont activés : tu peux demander de l'aide et voir tes chances de gagner.
lobby-open-another = `/newgame` en ouvre une autre.
join = Rejoindre
leave = Quitter
accept = Accepter
decline = Refuser
accept-named = Accepter (pour { $player })
decline-named = Refuser (pour { $player })
start = Lancer
add-computer-normal = Ajouter une IA
add-computer-easy = Ajouter une IA facile
add-computer-hard = Ajouter une IA difficile
level-easy = facile
level-normal = normale
level-hard = difficile
choose-piece = Choisir un autre pion
remove = Retirer quelqu'un
pace-live = En direct : { $time } par tour
pace-slow = Lent : { $time } par tour
rated = Cette partie est classée.
unrated-computers = Non classée : une IA joue.
unrated-coaching = Non classée : les conseils sont activés.
unrated-house-rules = Non classée : elle a des règles maison.
unrated-restored = Non classée : la partie a repris d'une sauvegarde, avec de nouveaux dés.
lobby-invited = Invitation à la revanche : { $player }
lobby-declined =
    { $count ->
        [one] { $player } a refusé.
       *[other] { $player } ont refusé.
    }
channel-taken = Ce salon a déjà une partie.

## House rules

house-rules = Règles maison
house-rules-line = Règles maison : { $rules }
rule-explained = **{ $rule } :** { $effect }
format-line = Format : { $format }
format-classic = Classique
format-none = Format : règles maison

## The board

time-runs-out = Le temps expire
deadline = Échéance :
round = Manche { $round }
put-aside = Partie mise de côté. Reprends-la ici ou avec `/games`, sinon elle prend fin { $time }.
resume = Reprendre
options = Options
mend = Corriger
ended-as-moderator = A mis fin à la partie par modération, ce qui compte comme une défaite
winner-outlasted = Il ne restait plus que { $player } dans la partie.
result-winner = { $player } gagne !
result-rating =
    { $way ->
        [up] Cote { $rating }, en hausse de { $change }
        [down] Cote { $rating }, en baisse de { $change }
       *[same] Cote { $rating }, inchangée
    }
computer-thinking = L'IA réfléchit…
log = Journal
describe = Décrire
rules = Règles
hint = Conseil
rematch = Revanche
seed-hash = Empreinte des dés :
seed = Graine des dés :
move-chance =
    { $role ->
        [chosen] Ton coup, « { $move } »,
        [best] Le meilleur coup, « { $move } »,
        [played] Le coup de la partie, « { $move } »,
       *[other] « { $move } »
    } gagne dans { $percent } % des cas.
chances-exact = Ces chances valent si les deux camps jouent au mieux ensuite.
chances-estimated = Ces chances sont des estimations.
odds-exact = Chances de gagner, en jouant au mieux
odds-estimated = Chances de gagner, estimées
standing-left = a quitté la partie
board-moved = Ce plateau a été déplacé.
more = Plus
vote-open = **{ $player } propose de terminer la partie sans vainqueur.** Il faut l'accord de tout le monde. Pour : { $count } sur { $of }.
vote-end = Terminer la partie
vote-play-on = Continuer
game-ended = La partie a été arrêtée.
leave-confirm = Quitter cette partie ? Cela compte comme une défaite, et tu ne pourras pas revenir.
leave-yes = Quitter la partie
ping-turn = { $player }, c'est ton tour dans { $game } : { $url }
ping-vote = { $player }, { $asker } propose de terminer votre partie de { $game } sans vainqueur. Réponds sur le plateau : { $url }
ping-challenge = { $player }, on te défie à { $game } : { $url }
ping-rematch = { $player }, invitation à une revanche de { $game } : { $url }
ping-start = { $player }, c'est parti pour { $game } : { $url }
resumed-slow = Reprise au rythme lent
ping-resumed = { $player }, la partie de { $game } reprend ici : { $url }
ping-over = { $player }, ta partie de { $game } est terminée : { $url }
stopped-deserted = Tout le monde est parti, la partie a donc été arrêtée. Personne ne gagne.
stopped-agreed = La partie a pris fin d'un commun accord. Personne ne gagne.
stopped-moderator = La modération a mis fin à la partie. Personne ne gagne.
stopped-closed = Le salon de la partie n'existe plus. Personne ne gagne.
stopped-unreachable = Le plateau n'a pas pu s'afficher pendant une semaine, la partie a donc été arrêtée.
stopped-cancelled = La table a été annulée.
stopped-empty = Tout le monde a quitté la table.
stopped-expired = La table a fermé, faute d'activité.
stopped-other = La partie a été arrêtée. Personne ne gagne.
stopped-declined = L'invitation a été refusée, la table a donc fermé.
stopped-abandoned = La partie a été mise de côté, et n'a pas été reprise. Personne ne gagne.

## Events. Each follows a player's name, and several may be joined by commas.

event-left = a quitté la partie
event-won = a gagné !
event-claimed = a dépassé le temps
event-first = a obtenu le premier tour
event-timed-out = a dépassé le temps ({ $count } sur 3)
event-delegated = (choix de l'IA)
story-and = { $first } et { $last }
story-others =
    { $count ->
        [one] Quelqu'un d'autre a joué.
       *[other] { $count } autres ont joué.
    }
story-earlier = Les tours précédents sont dans le Journal.

## Private aids

log-title = Journal, page { $page } sur { $of }
describe-you = Tu es { $player }.
describe-turn = C'est à { $player } de jouer.
describe-options = C'est ton tour. Tes options : { $options }.
describe-my-card = Une carte se joue depuis le bouton Ma carte.
describe-square = { $square }, { $kind }
hint-exact = Tes chances de gagner après chaque coup, si les deux camps jouent ensuite au mieux.
games-title = Tes parties
premove-once = Cela ne vaut que pour un tour. Si le plateau te demande de lancer le dé, il t'attend.

## Turning pages

page-first = Début
page-back = Retour
page-next = Suite
page-last = Fin

## Ratings

stats-record =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    } en { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }

## Permissions, by the names that Discord gives them

permission-view-channel = Voir le salon
permission-send-messages = Envoyer des messages
permission-send-messages-in-threads = Envoyer des messages dans les fils
permission-create-public-threads = Créer des fils publics
permission-manage-roles = Gérer les rôles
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
refusal-store-busy = La base de données ne répond pas, ce n'est donc peut-être pas enregistré. Attends un instant, regarde si ça a marché, et sinon réessaie.
refusal-store-full = Le disque du bot est plein : rien n'a été enregistré et la partie n'a pas changé. Merci de prévenir la personne qui héberge Stampede.
refusal-not-drawn = Le plateau n'a pas pu être dessiné, toutes nos excuses. Ton clic a compté et la partie est sauvegardée.
refusal-damaged = La sauvegarde de cette partie est endommagée, elle ne peut donc pas continuer. `/newgame` lance une autre partie.
refusal-not-finished = Il faut attendre la fin de la partie pour ça.
refusal-analysis-busy = Le coach est occupé. Réessaie dans un instant.
refusal-analysis-failed = Le calcul a échoué. La partie n'est pas touchée.
refusal-missing-permissions = Il me faut ces permissions dans ce salon : { $permissions }. La modération peut me les donner.
refusal-channel-not-allowed = Sur ce serveur, on joue dans { $channels }.
refusal-channel-taken = Ce salon a déjà une partie. `/board` la ramène en bas.
refusal-no-thread = Je n'ai pas pu ouvrir de fil ici. Réessaie dans un instant. Si ça échoue encore, demande à la modération de vérifier mes permissions.
refusal-no-game-here = Il n'y a pas de partie dans ce salon. `/games` montre où sont les tiennes, et `/newgame` en lance une.
refusal-match-gone = Cette partie n'existe plus. `/newgame` en lance une autre.
refusal-challenge-self = Tu ne peux pas te défier toi-même. Pour jouer en solo, utilise `/newgame` sans adversaire.
refusal-challenge-bot = Les autres bots ne peuvent pas jouer. Pour jouer contre l'IA, utilise `/newgame` sans adversaire.
refusal-challenge-in-dm = En MP avec moi, tu joues contre l'IA : n'indique donc pas d'adversaire. Tu peux défier quelqu'un sur un serveur.
refusal-challenge-open = L'invitation est encore sans réponse. Attends, ou annule-la dans « Options ».
refusal-challenge-stranger = Cette personne n'est pas sur ce serveur, et ne pourrait pas répondre.
refusal-challenge-shut-out = Cette personne ne peut pas voir ou utiliser ce salon pour l'instant, et ne pourrait pas répondre. Défie-la là où elle le peut, ou plus tard.
refusal-already-joined = Tu as déjà une place.
refusal-not-joined = Tu n'as pas de place à cette table.
refusal-lobby-full = Toutes les places sont prises.
refusal-seat-reserved = Les places restantes sont réservées aux personnes invitées.
refusal-piece-taken = Quelqu'un vient de prendre ce pion. Choisis-en un autre.
refusal-host-only = Seul l'hôte, { $name }, peut faire ça.
refusal-too-few = Il faut être au moins 2. Attends quelqu'un, ou appuie sur Ajouter une IA.
refusal-rules-not-accepted = La partie a changé, et tout le monde n'a pas encore accepté. Attends, ou retire ces personnes dans « Options ».
refusal-already-started = Cette partie a déjà commencé.
refusal-not-started = Cette partie n'a pas encore commencé.
refusal-game-over = Cette partie est terminée.
refusal-not-a-player = Tu ne joues pas dans cette partie. Pour lancer la tienne, utilise `/newgame` dans un salon ou un fil libre.
refusal-rematch-players = Il faut avoir joué pour demander une revanche. `/newgame` lance ta propre partie.
refusal-out-of-game = Tu n'es plus dans cette partie.
refusal-not-your-turn = Ce n'est pas ton tour. Le plateau indique qui doit jouer.
refusal-no-premove = Il n'y a rien à annuler : c'est déjà joué, ou déjà annulé.
refusal-not-invited = L'invitation est pour quelqu'un d'autre, tu ne peux donc pas la refuser.
refusal-not-asked = Tu n'as rien à accepter. Ce bouton est pour les personnes dont on attend la réponse.
refusal-not-in-server = Ce serveur a mes commandes, mais pas moi : ni chrono ni rappels. Qui gère le serveur peut [m'ajouter]({ $url }).
refusal-not-in-thread = Je ne suis pas dans ce fil privé, le chrono et les rappels ne peuvent donc pas marcher. Mentionne { $bot } ici pour m'y faire entrer, puis réessaie.
refusal-old-button = Ce bouton n'est plus à jour, il n'a donc rien fait. Regarde où en sont les choses, et choisis à nouveau.
refusal-answers-private = Ici, Discord ne montre mes réponses qu'à toi : personne d'autre ne verrait le plateau. Il faut les permissions Utiliser des applications externes et Envoyer des messages. Demande-les à la modération, demande-lui de m'ajouter au serveur, ou joue en MP.
refusal-blocked = L'AutoMod de ce serveur ne m'a pas laissé afficher cela, peut-être à cause d'un nom. Demande à la modération de l'autoriser, ou joue en MP. Une partie en cours est enregistrée, chrono arrêté : tout bouton du plateau réessaie.
refusal-button-gone = Ce bouton ne fonctionne plus. `/help` montre comment obtenir un nouveau message.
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
refusal-zone-unknown = Je ne connais aucun fuseau horaire pour « { $name } ». Essaie une grande ville proche, comme Paris ou Montréal.
refusal-zone-which = « { $name } » correspond à plusieurs fuseaux horaires. Lequel veux-tu ? Saisis l’un de ceux-ci : { $zones }
refusal-no-such-choice = « { $name } » ne fait pas partie des choix : { $choices }.
refusal-no-analysis = Ce jeu n'a ni probabilités, ni indices, ni analyses.
refusal-card-not-held = Cette personne n'a pas cette carte en main.
refusal-card-moved = Tu as bougé depuis l'ouverture de ta carte : elle n'a donc pas été jouée. Elle montre maintenant où tu arriverais.
refusal-house-rule-unknown = Ce jeu n'a pas de règle maison « { $name } ».
refusal-house-rule-switch = La règle maison « { $name } » doit valoir true ou false.
refusal-record-unreadable = Impossible de lire le fichier : { $reason }.
refusal-record-large = Le fichier dépasse { $most } Mo, bien plus que tout relevé de partie.
refusal-record-encoding = Ce fichier n'est pas du texte UTF-8. Enregistre-le de nouveau en UTF-8.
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
refusal-removed = L'hôte t'a fait quitter cette table. Pour ouvrir la tienne, utilise `/newgame` dans un salon ou un fil libre.
refusal-thread-later = Discord n'autorise plus de fils ici pour le moment. Réessaie dans { $count } min.
refusal-servers-only = Cela ne marche que sur un serveur.
refusal-undelivered = Désolé, Discord n'a pas accepté ma réponse. Ce que tu as fait a compté.
refusal-resume-taken = Ce salon a maintenant une autre partie. Reprends la tienne après, ou avec `/games` dans un salon ou un fil libre.
refusal-resume-elsewhere = Cette partie reste sur le serveur ou dans le MP où elle a commencé. Reprends-la là-bas avec `/games`.

## Other

turn = Tour { $number }
refusal-code-start = Ce n'est pas le code d'une variante. Ceux de ce jeu commencent par { $start }.
refusal-code-typo = Ce code a une faute de frappe : un caractère est faux, absent ou en trop.
refusal-code-several = Ce texte contient plusieurs codes différents. Ne donne que celui que tu veux.
refusal-code-game = Ce code est celui d'un autre jeu : { $game }
refusal-code-rule = Ce code contient une règle maison que je ne connais pas. Il vient peut-être d'une version plus récente de Stampede.
refusal-code-value = Ce code donne à une règle maison une valeur illisible.
refusal-code-long = C'est trop long : un code a au plus { $most } lettres et chiffres.
refusal-variant-gone = Cette variante a été supprimée.
refusal-variants-full = Un serveur garde au plus { $most } variantes. Supprimes-en une, ou reprends son nom pour la remplacer.
