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
duration-seconds = { $count } s
duration-minutes = { $count } min
duration-hours = { $count } h
duration-days =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }

piece-buffalo = Gnou
piece-ram = Bélier
piece-fox = Renard
piece-frog = Grenouille
piece-panda = Panda
piece-tiger = Tigre
piece-owl = Hibou
piece-octopus = Pieuvre
piece-unicorn = Licorne
piece-monkey = Singe
piece-penguin = Manchot
piece-crab = Crabe
piece-bee = Abeille
piece-koala = Koala
piece-pig = Cochon
piece-whale = Baleine
piece-rabbit = Lapin
piece-dragon = Dragon

## The lobby

choose-game = À quoi on joue ?
play-game = Jouer à { $game }
lobby-seats = Places prises : { $count } sur { $of }
lobby-host = hôte
lobby-computer = IA, { $level }
lobby-must-accept = doit encore accepter le changement
lobby-challenged = { $player } a reçu un défi, et l'accepte en prenant place
lobby-closes = Si rien ne se passe, cette table ferme
join = Rejoindre
join-or-accept = Rejoindre ou accepter
leave = Quitter
accept = Accepter
decline = Refuser
start = Lancer
cancel = Annuler
add-computer-normal = Ajouter une IA
add-computer-easy = + Facile
add-computer-hard = + Difficile
level-easy = facile
level-normal = normale
level-hard = difficile
choose-piece = Choisir un autre pion
remove = Retirer quelqu'un
remove-challenge = Retirer le défi
pace-live = En direct : { $time } par tour
pace-slow = Lent : { $time } par tour
switch-quick-build =
    { $on ->
        [1] Pose rapide : oui
       *[0] Pose rapide : non
    }
switch-coaching =
    { $on ->
        [1] Conseils : oui
       *[0] Conseils : non
    }
rated = Cette partie est classée.
unrated-computers = Non classée : une IA joue.
unrated-coaching = Non classée : les conseils sont activés.
unrated-house-rules = Non classée : elle a des règles maison.
lobby-opened = Ta table est prête.
rematch-joined = Tu as une place dans la revanche.
lobby-left = Tu as quitté la table.
channel-taken = Ce salon a déjà une partie.
new-thread = Jouer dans un nouveau fil
thread-name = { $game } avec { $player }
thread-opened = { $player } a ouvert une partie de { $game } dans { $channel }.

## House rules

house-rules = Règles maison
house-rules-line = Règles maison : { $rules }
switch-rule =
    { $on ->
        [1] { $rule } : oui
       *[0] { $rule } : non
    }
preset-short = Court
preset-classic = Classique
preset-long = Long
preset-wild = Plus sauvage
type-board = Ton propre plateau
type-board-help = S départ, . plaine, G herbe, * chance, R rivière, F arrivée. Ou colle les émojis.
type-tiles = Nombre de tuiles
type-tiles-help = Une tuile et son nombre par ligne. Si tu ne la cites pas, la Jungle complète jusqu'à 24.
rule-board = Autre plateau
rule-tiles = Autres tuiles
rule-gentle-river = Rivière calme
rule-gentle-river-effect = Pousser ton adversaire dans une rivière te donne un tour de plus, et non deux.
rule-exact-landing = Arrivée exacte
rule-exact-landing-effect = Tu dois tomber pile sur le Choppa. Avec trop de pas, tu restes sur place.
rule-new-cards = Nouvelles cartes
rule-new-cards-effect = La carte que tu joues retourne dans le paquet, et tu en pioches une autre.
rule-predator = Predator
rule-predator-effect = Après vous avoir laissé de l'avance, le Predator remonte le sentier à la fin de chaque manche. Il élimine qui il rattrape, sauf si cette personne est en tête.

## The board

time-runs-out = Le temps expire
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
odds-exact = Chances de gagner, en jouant au mieux
odds-estimated = Chances de gagner, estimées
standing-left = a quitté la partie
standing-caught = victime du Predator
standing-square = case { $square }
rating-change = Cote { $rating } ({ $change })
board-moved = Ce plateau a été déplacé.
more-in-log =
    { $count ->
        [one] { $count } tour précédent est dans le Journal
       *[other] { $count } tours précédents sont dans le Journal
    }
vote-open = **Terminer cette partie sans vainqueur ?** Pour : { $count } sur { $of }.
vote-end = Terminer la partie
vote-play-on = Continuer
vote-cast = Tu as demandé à terminer la partie. Elle prendra fin quand tout le monde sera d'accord, sur le plateau ou avec `/terminer`.
game-ended = La partie a été arrêtée.
end-confirm = Tu joues dans cette partie classée : y mettre fin par modération compte donc comme une défaite pour toi. Si tout le monde accepte d'arrêter, personne ne perd.
end-now = Terminer et perdre
end-ask = Demander aux autres
leave-confirm = Quitter cette partie ? Cela compte comme une défaite, et tu ne pourras pas revenir.
leave-yes = Quitter la partie
leave-done = Tu as quitté la partie.
ping-turn = { $player }, c'est ton tour dans { $game } : { $url }
ping-challenge = { $player }, on te défie à { $game } : { $url }
permissions-lost = Ton clic a bien compté, mais il me manque ici ces permissions : { $permissions }. Tant que la modération ne me les rend pas, les minuteurs et les rappels ne peuvent pas fonctionner.

stopped-deserted = Tout le monde est parti, la partie a donc été arrêtée. Personne ne gagne.
stopped-agreed = La partie a pris fin d'un commun accord. Personne ne gagne.
stopped-moderator = La modération a mis fin à la partie. Personne ne gagne.
stopped-closed = Le salon de la partie n'existe plus. Personne ne gagne.
stopped-unreachable = Le plateau n'a pas pu s'afficher pendant une semaine, la partie a donc été arrêtée.
stopped-cancelled = La table a été annulée. `/jouer` en ouvre une autre.
stopped-empty = Tout le monde a quitté la table. `/jouer` en ouvre une autre.
stopped-expired = La table a fermé, faute d'activité. `/jouer` en ouvre une autre.
stopped-other = La partie a été arrêtée. Personne ne gagne.

## Events. Each follows a player's name, and several may be joined by commas.

event-left = quitte la partie
event-won = gagne !
event-first = commence
event-timed-out = dépasse le temps ({ $count } sur 3)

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
games-none = Tu n'es dans aucune partie. `/jouer` en lance une.
games-your-turn = à toi de jouer
games-waiting = on attend { $player }
games-lobby = pas encore lancée
games-challenged = **on te défie**
games-held = en pause : je ne peux pas afficher le plateau. La modération devrait y vérifier mes permissions, ou déverrouiller le fil
games-more =
    { $count ->
        [one] Et { $count } autre.
       *[other] Et { $count } autres.
    }
help =
    ### Stampede
    Deux jeux de course, qui se jouent avec des boutons. En solo, ajoute une IA, ou utilise `/jouer` en MP avec moi.
    ### Jouer
    `/jouer` ouvre une table ici
    `/plateau` ramène le plateau tout en bas
    `/parties` liste tes parties en cours
    `/quitter` abandonne la partie
    `/terminer` met fin à une partie : par modération ou d'un commun accord
    `/règles` explique un jeu
    ### Faire le bilan
    `/classement` et `/stats` montrent les cotes
    `/revoir` déroule une partie terminée
    ### Régler
    `/notifications` active ou désactive tes MP et tes rappels
    `/confidentialité` exporte ou efface tes données
    `/paramètres` est pour les personnes qui gèrent le serveur
    -# Si ton temps expire, une IA joue ce tour. Au bout de trois de suite, tu sors de la partie. Avec un lecteur d'écran, appuie sur Décrire, sur le plateau.

## Migration

game-migration = Migration
migration-pitch = Deux gnous font la course à travers les rivières et se poussent à l'eau. 2 personnes, 10–15 minutes.
migration-how-to =
    1. À chaque tour, tu tires 1, 2 ou 3, et tu déplaces d'autant ton gnou *ou ton adversaire*.
    2. Broute 🌿 et tente ta chance sur ⭐ : il faut 2 points pour franchir une rivière 🌊.
    3. Tomber dans une rivière coûte un tour. Pour gagner, arrive pile sur 🏁 avant l'autre.
migration-rules =
    À chaque tour, une carte est tirée pour toi : l'As ou le Quatre vaut 1, le Deux ou le Cinq 2, le Trois ou le Six 3. Déplace ton gnou **ou ton adversaire**, en avant **ou en arrière**, d'exactement autant. La case agit sur le gnou qui s'y arrête. La plus forte carte d'ouverture commence.
    🚩 Départ et 🟨 plaine : rien.
    🌿 Herbe : 1 point, la première fois.
    ⭐ Chance : la première fois, tire une carte. As ou Quatre rapporte un point ; Trois ou Six en coûte un.
    🌊 Rivière : ton adversaire joue les deux tours suivants. Pour la franchir, il faut 2 points et les deux cases d'herbe. Personne ne la repasse en arrière.
    🏁 Arrivée : tu gagnes, avec le compte exact et 2 points.
    👥 indique les deux gnous sur une même case. Sous chaque nom, ✅ marque les cases de son étape déjà utilisées.
migration-rulings =
    - L'As est la carte la plus faible, et on tire à nouveau en cas d'égalité à l'ouverture. Le tracé du plateau est le nôtre.
    - Chaque ligne du plateau est une étape. Pour la quitter, il faut 2 points et toute son herbe. Les points ne se dépensent pas et ne descendent jamais sous 0.
    - On ne retourne pas dans une rivière déjà franchie, même si on te pousse.
    - Tu dois jouer, même si cela fait gagner ton adversaire. Sans coup permis, tu passes.
    - Les tours perdus ne se cumulent pas : pendant que ton adversaire joue ses deux tours, te repousser dans une rivière n'ajoute rien.
    - Les pluies : si tu as moins de 2 points et que chaque 🌿 et ⭐ de ton étape a servi, ces cases se renouvellent toutes.
    - Si tu quittes la partie, ton adversaire gagne.
migration-credit = Migration vient du wiki du cours Game Design Concepts ; on ignore qui l'a créé.
migration-legend = 🌿 +1 · ⭐ chance · 🌊 tour perdu · ✅ utilisée
migration-winner = { $player } remporte la migration !
card-name =
    { $card ->
        [1] un As
        [2] un Deux
        [3] un Trois
        [4] un Quatre
        [5] un Cinq
       *[6] un Six
    }
migration-prompt = a { $card } : déplacement de { $count }
migration-moves-twice = Grâce à la rivière, un autre tour suit celui-ci.
migration-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
migration-standing-on = sur { $square }
migration-needs-points =
    { $count ->
        [one] Encore { $count } point
       *[other] Encore { $count } points
    } { $goal ->
        [finish] pour finir
       *[river] pour franchir la rivière
    }
migration-needs-grass =
    { $count ->
        [one] Doit encore brouter { $count } case d'herbe
       *[other] Doit encore brouter { $count } cases d'herbe
    } { $goal ->
        [finish] pour finir
       *[river] pour franchir la rivière
    }
migration-ready =
    { $goal ->
        [finish] Peut finir, avec le compte exact
       *[river] Peut franchir la rivière
    }
migration-self-forward = Avancer de { $count }
migration-self-back = Reculer de { $count }
migration-other-forward = Avancer { $player } de { $count }
migration-other-back = Reculer { $player } de { $count }
migration-pass = Passer
migration-onto-grass =
    { $whose ->
        [self] { $move } : brouter
       *[other] { $move } : herbe
    }
migration-onto-wild = { $move } : chance
migration-onto-river =
    { $whose ->
        [self] { $move } : à l'eau
       *[other] Pousser { $player } à l'eau
    }
migration-onto-finish =
    { $whose ->
        [self] { $move } : victoire !
       *[other] { $player } à l'arrivée : tu perds !
    }
migration-across =
    { $whose ->
        [self] { $move } : traverser
       *[other] Faire traverser { $player }
    }
migration-why-before-start = { $player } ne peut pas reculer au-delà du Départ.
migration-why-river-behind = { $player } ne peut pas retourner à la rivière.
migration-why-overshoot = { $player } dépasserait l'Arrivée.
migration-why-needs-points = { $player } a besoin de 2 points pour aller si loin.
migration-why-needs-grass = { $player } doit d'abord brouter toute l'herbe.
migration-event-cut = tire { $card } à l'ouverture
migration-event-tied = Égalité : on tire à nouveau
migration-event-drew = tire { $card }
migration-event-walked =
    { $word ->
        [back] recule de { $count }
       *[forward] avance de { $count }
    }
migration-event-pushed =
    { $word ->
        [back] fait reculer { $player } de { $count }
       *[forward] fait avancer { $player } de { $count }
    }
migration-event-passed = n'a aucun coup permis et passe
migration-event-crossed = franchit la rivière
migration-event-grazed = broute (+1 point)
migration-event-wild =
    { $word ->
        [gain] tente sa chance, tire { $card } et gagne un point
        [loss] tente sa chance, tire { $card } et perd un point
       *[nothing] tente sa chance et tire { $card } : rien ne change
    }
migration-event-rains = voit venir les pluies : toute l'étape se renouvelle
migration-event-river =
    { $count ->
        [0] retombe dans la rivière, sans rien perdre de plus
        [1] tombe dans la rivière et cède le prochain tour
       *[2] tombe dans la rivière et cède deux tours
    }
square-start = Départ
square-plain = plaine
square-grass = herbe
square-wild = chance
square-river = rivière
square-finish = l'Arrivée
migration-describe-track = La piste va de la case 0 à l'Arrivée, case { $square }.
migration-describe-piece =
    { $player } est sur la case { $square }, { $kind }, avec { $count ->
        [one] { $count } point
       *[other] { $count } points
    }.
migration-describe-used = { $square }, { $kind }, utilisée
migration-describe-stretch = Dans cette étape : { $squares }.

## Get to da Choppa!

game-choppa = Get to da Choppa!
choppa-pitch = Trace un sentier dans la jungle, puis fais-y la course avec un dé et une carte secrète. 2–12 personnes.
choppa-how-to =
    1. Posez des tuiles à tour de rôle, du Départ ⛺ jusqu'à l'hélico, le Choppa 🚁.
    2. Puis fonce : sur 1–5 tu avances, sur un 6 tu te caches. Les tuiles aident ou freinent.
    3. Joue ton unique carte secrète 🃏 au lieu de lancer le dé. Atteins 🚁 avant les autres pour gagner.
choppa-rules =
    Le dé décide de l'ordre. À ton tour, choisis une tuile et pose-la contre la dernière ; elle ne doit en toucher aucune autre. Le Choppa vient en dernier. Puis tout le monde pioche une carte secrète, et la course commence.
    À ton tour, **lance le dé** : sur 1–5 tu avances, sur un 6 tu te caches. Ou **joue ta carte** à la place, sauf si tu es sur le Départ.
    ⛺ Départ et 🟩 Jungle : rien.
    🌀 Tunnel : va à l'autre bout.
    🌿 Lianes, 🥾 Boue, 🪵 Pont, ❓ Fausse piste : passe ton prochain tour.
    ⚡ Percée, ↩️ Repli : avance ou recule de 1, et applique aussi cette tuile. Un Repli ne peut pas être posé juste après une Percée.
    🚁 Choppa : tu gagnes.
    👥 indique plusieurs soldats sur une tuile, et 🃏 une carte encore en main.
    🔫 Tir de couverture : une autre personne avance de 2.
    🎭 Leurre : tu avances de 3.
    💤 Repos : rien pour l'instant ; au prochain tour, tu avances de 5.
    💣 Grenade : une autre personne passe un tour.
choppa-rulings =
    - Le sentier doit tenir sur une table de 9 × 9, et ne pas finir en impasse.
    - Il ne peut pas y avoir cinq tuiles Percée, Repli et Tunnel à la suite, et aucune tuile ne doit empêcher de poser le reste de la pile.
    - Qui pioche la première carte joue en premier.
    - Atteindre ou dépasser le Choppa fait gagner, même grâce au Tir de couverture de quelqu'un d'autre.
    - Le tunnel marche dans les deux sens. Rester sur place ne redéclenche pas une tuile.
    - Les tours perdus se cumulent, et passent avant les 5 pas d'un Repos.
    - Si tu quittes la partie, ton pion et ta carte disparaissent. La dernière personne en jeu gagne.
choppa-credit = Get to da Choppa! est un jeu de Jason Pace (2009).
choppa-legend = 🌿🥾🪵❓ tour perdu · ⚡ percée · ↩️ repli · 🌀 tunnel
choppa-winner = { $player } atteint le Choppa !
tile-start = Départ
tile-jungle = Jungle
tile-vines = Lianes
tile-mud = Boue
tile-bridge = Pont
tile-lost = Fausse piste
tile-tunnel = Tunnel
tile-advance = Percée
tile-retreat = Repli
tile-choppa = Choppa
tile-jungle-effect = Rien ne se passe
tile-vines-effect = Tu t'empêtres dans les lianes : passe un tour
tile-mud-effect = Tu t'enlises dans la boue : passe un tour
tile-bridge-effect = Le pont cède : passe un tour
tile-lost-effect = Tu t'égares : passe un tour
tile-tunnel-effect = Va à l'autre bout du tunnel
tile-advance-effect = Avance de 1, et applique aussi cette tuile
tile-retreat-effect = Recule de 1, et applique aussi cette tuile
tile-choppa-effect = Le but
# Compass points, because four words for up, right, down and left do not fit a phone's row.
way-north = Nord
way-east = Est
way-south = Sud
way-west = Ouest
choppa-prompt-lay = pose la tuile { $number } sur { $of }
choppa-prompt-roll = doit jouer
choppa-how-to-lay = Choisis une tuile, puis appuie sur une direction.
choppa-pile = Pile : { $tiles }
choppa-ahead = Devant : { $tiles }
choppa-predator-at = Le Predator est sur la case { $square }.
choppa-barred = { $what } : { $why }.
choppa-why-retreat-after-advance = pas juste après une Percée
choppa-why-wall = ce serait la cinquième tuile de déplacement à la suite
choppa-why-strands-pile = le reste de la pile ne pourrait pas être posé
choppa-why-touches = elle toucherait une autre tuile
choppa-why-off-table = hors de la table de 9 × 9
choppa-why-dead-end = une impasse
choppa-pick-tile = Choisis une tuile
choppa-tiles-left = { $tile } (encore { $count })
choppa-lay-for-me = Pose pour moi
choppa-finish-path = Finir le sentier
choppa-hands-off = Tes tuiles restantes seront posées pour toi.
choppa-roll = Lancer le dé
choppa-lay = Poser { $tile } : { $way }
choppa-play = Jouer { $card }
choppa-play-on = Jouer { $card } sur { $player }
choppa-holds-card = a une carte
choppa-misses =
    { $count ->
        [one] passe { $count } tour
       *[other] passe { $count } tours
    }
choppa-resting = au repos
my-card = Ma carte
card-cover = Tir de couverture
card-decoy = Leurre
card-rest = Repos
card-frag = Grenade
card-cover-effect = Une autre personne avance de 2, et applique la tuile atteinte.
card-decoy-effect = Tu avances de 3.
card-rest-effect = Rien pour l'instant. À ton prochain tour, tu avances de 5 sans lancer le dé.
card-frag-effect = Une autre personne passe un tour.
card-when = Joue-la à ton tour, au lieu de lancer le dé.
card-when-on-start = Une fois le Départ quitté, joue-la à ton tour, au lieu de lancer le dé.
card-choose-target = La jouer sur…
card-played = Carte jouée.
card-dm = Ta carte secrète dans Get to da Choppa!
card-dm-how = Joue-la avec Ma carte, sur le plateau. `/notifications` désactive ces messages.
roll-for-order = Lancer pour l'ordre : { $rolls }
tiles-laid =
    { $count ->
        [one] { $count } tuile est posée ; elle est dans le Journal
       *[other] { $count } tuiles sont posées ; toutes sont dans le Journal
    }
choppa-event-laid = pose { $tile }
choppa-event-dealt = pioche { $card }
choppa-event-race = ouvre la marche. Les cartes sont distribuées, c'est parti !
choppa-event-rolled = fait { $count }
choppa-event-hid = craint de se faire repérer et se cache
choppa-event-carried =
    { $word ->
        [advance] fait une percée
        [retreat] se replie
       *[tunnel] prend le tunnel jusqu'à la case { $count }
    }
choppa-event-trapped =
    { $word ->
        [vines] s'empêtre dans les lianes
        [mud] s'enlise dans la boue
        [bridge] passe à travers un pont
       *[lost] s'égare
    }
choppa-event-overshot = irait trop loin et reste sur place
choppa-event-played = joue { $card }
choppa-event-played-on = joue { $card } sur { $player }
choppa-event-skipped = passe un tour
choppa-event-sprinted = a repris des forces et fonce de { $count }
choppa-event-prowled = Le Predator avance jusqu'à la case { $count }
choppa-event-caught = se fait attraper
choppa-describe-path = Le sentier va de la case 0 à la case { $square }. Tout est jungle, sauf : { $squares }.
choppa-describe-soldier = { $player } est sur la case { $square }, { $kind }
choppa-describe-card = Ta carte est { $card }. { $effect }
choppa-describe-race = Lancer le dé est un bouton du plateau, et une carte se joue depuis le bouton Ma carte.
choppa-describe-build = À toi de poser une tuile. Dans le menu du plateau, choisis parmi : { $tiles }. Puis appuie sur l'un de ces boutons : { $ways }. Ou appuie sur Pose pour moi.

## Looking back

replay-none = Aucune partie ne s'est encore terminée ici.
replay-choose = Choisis une partie
replay-won = { $player } a gagné
replay-stopped = Arrêtée
replay-frame = Position { $number } sur { $of }
replay-first = Début
replay-back = Retour
replay-next = Suite
replay-last = Fin
replay-download = Télécharger le relevé
replay-record = Le relevé de la partie. `stampede replay` la raconte, et `stampede verify` vérifie ses dés.
review-key = Ce qui a fait bouger les chances de chaque personne, en points : le hasard, ses choix et ceux des autres.
review-player = hasard { $luck } · choix { $choices } · autres { $others }
review-turning-points = Moments clés
review-turning-point = Action { $number }, **{ $player }** : « { $played } » a coûté { $cost } pt. Mieux : « { $better } ».
review-flawless = Aucun choix n'a rien coûté : cette fois, le hasard a tout fait.
review-exact = Ces chiffres sont exacts, et leur somme donne le résultat.
review-estimated = Ces chiffres sont des estimations.
chart-steps = Action
chart-chance = Chances de gagner
chart-alt = Un graphique des chances de gagner de chaque personne, en pourcentage, au fil de la partie.
chart-alt-line = { $player } : de { $start } à { $end }, min. { $low }, max. { $high }.

## Ratings

leaderboard-empty = Pas encore de partie classée.
leaderboard-note = Une partie est classée si elle n'a ni IA, ni conseils, ni règles maison.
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
settings-house-rules = **Règles maison par défaut**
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
    - le serveur, le salon, les horaires et les coups de chaque partie ;
    - tes cotes et tes résultats sur chaque serveur ;
    - tes choix de notifications.

    Il ne lit pas les messages. Les données d'un serveur sont supprimées 30 jours après que le bot en a été retiré.
privacy-export = Exporter mes données
privacy-erase = Effacer mes données
privacy-policy = Politique de confidentialité
privacy-exported = Voici tout ce qui est conservé sur toi. Les parties en cours n'y sont pas, car elles contiennent des secrets.
privacy-confirm = Effacer tes données, sur tous les serveurs ? Tu quittes toutes tes parties, perds tes cotes et deviens anonyme dans l'historique des autres. C'est irréversible.
privacy-erased = Tes données ont été effacées. Les messages déjà publiés sur Discord ne changent pas.

## Permissions, by the names that Discord gives them

permission-view-channel = Voir le salon
permission-send-messages = Envoyer des messages
permission-send-messages-in-threads = Envoyer des messages dans les fils
permission-create-public-threads = Créer des fils publics

## The terminal

cli-to-move = Doit jouer : { $player }
cli-chance-next = Place au hasard.
cli-step-refused = Action { $number } : { $why }
cli-verified =
    { $count ->
        [one] La graine correspond à son empreinte, et détermine { $count } tirage dans la partie.
       *[other] La graine correspond à son empreinte, et détermine les { $count } tirages.
    } Empreinte : { $hash }

## Refusals: each says why, and what to do

refusal-too-fast = Ça fait beaucoup d'un coup. Attends quelques secondes, puis réessaie.
refusal-shutting-down = Stampede redémarre. Ta partie ne risque rien : réessaie dans un instant.
refusal-store-busy = La base de données ne répond pas, ce n'est donc peut-être pas enregistré. Regarde le plateau, et réessaie dans un instant.
refusal-store-full = Le disque du bot est plein : rien n'a été enregistré et la partie n'a pas changé. Merci de prévenir la personne qui héberge Stampede.
refusal-not-drawn = Le plateau n'a pas pu être dessiné, toutes nos excuses. Ton clic a compté et la partie est sauvegardée.
refusal-damaged = La sauvegarde de cette partie est endommagée, elle a donc été mise de côté. `/jouer` lance une autre partie.
refusal-analysis-busy = Le coach est occupé. Réessaie dans un instant.
refusal-missing-permissions = Il me faut ces permissions dans ce salon : { $permissions }. La modération peut me les donner.
refusal-channel-not-allowed = Sur ce serveur, on joue dans { $channels }.
refusal-channel-taken = Ce salon a déjà une partie. `/plateau` la ramène en bas.
refusal-no-thread = Je n'ai pas pu ouvrir de fil ici. Essaie un autre salon.
refusal-no-game-here = Il n'y a pas de partie dans ce salon. `/jouer` en lance une.
refusal-match-gone = Cette partie n'existe plus. `/jouer` en lance une autre.
refusal-not-your-menu = Quelqu'un d'autre a ouvert ce menu. `/jouer` ouvre le tien.
refusal-challenge-self = Tu ne peux pas te défier toi-même. Pour jouer en solo, ajoute une IA à la table.
refusal-challenge-bot = Les autres bots ne peuvent pas jouer. Pour jouer contre moi, ajoute une IA à la table.
refusal-challenge-in-dm = En MP, tu joues contre l'IA. Défie d'autres personnes sur un serveur.
refusal-challenge-open = Le défi est encore sans réponse. Attends, ou annule-le dans « Retirer quelqu'un ».
refusal-already-joined = Tu as déjà une place.
refusal-not-joined = Tu n'as pas de place à cette table. Appuie d'abord sur Rejoindre.
refusal-lobby-full = Toutes les places sont prises.
refusal-seat-reserved = La dernière place est réservée à la personne défiée.
refusal-piece-taken = Quelqu'un vient de prendre ce pion. Choisis-en un autre.
refusal-host-only = Il faut être l'hôte pour faire ça.
refusal-too-few = Il faut être au moins 2. Attends quelqu'un, ou appuie sur Ajouter une IA.
refusal-rules-not-accepted = Les règles maison ou le rythme ont changé, et tout le monde ne l'a pas encore accepté. Attends, ou retire les personnes qui manquent.
refusal-already-started = Cette partie a déjà commencé.
refusal-not-started = Cette partie n'a pas encore commencé.
refusal-not-finished = Il faut attendre la fin de la partie pour ça.
refusal-game-over = Cette partie est terminée.
refusal-not-a-player = Tu ne joues pas dans cette partie. `/jouer` lance la tienne.
refusal-rematch-players = Il faut avoir joué pour demander une revanche. `/jouer` lance ta propre partie.
refusal-out-of-game = Tu n'es plus dans cette partie.
refusal-not-your-turn = Ce n'est pas ton tour. Le plateau indique qui doit jouer.
refusal-old-button = Ce bouton n'est plus à jour : les choses ont avancé. Regarde à nouveau le plateau.
refusal-already-hands-off = Tes tuiles sont déjà posées automatiquement.
refusal-already-voted = Tu as déjà demandé à terminer la partie. Les autres doivent encore accepter.
refusal-no-coaching = Les conseils sont réservés aux parties où ils sont activés.
refusal-managers-only = Il faut pour cela la permission Gérer le serveur.
refusal-moderators-only = Il faut pour cela la permission Gérer les messages.
refusal-no-card-yet = Les cartes sont distribuées une fois le sentier terminé.
refusal-card-spent = Tu as déjà joué ta carte.

refusal-player-count =
    { $most ->
        [2] Ce jeu se joue à 2, pas à { $count }.
       *[other] Ce jeu se joue de { $least } à { $most }, pas à { $count }.
    }
refusal-leave-not-now = On ne peut quitter la partie que lorsque quelqu'un doit décider, pas quand c'est au hasard de jouer.
refusal-no-such-player = Personne n'occupe cette place dans la partie.
refusal-card-due = Il faut maintenant tirer une carte : de card 1 à card 6.
refusal-move-due = Il faut maintenant choisir : self ou other, forward ou back.
refusal-must-move = Il existe un coup permis, on ne peut donc pas passer.
refusal-before-start = Personne ne peut reculer au-delà du Départ.
refusal-river-behind = On ne retourne pas dans une rivière déjà franchie.
refusal-overshoot = Cela dépasserait l'Arrivée, qui exige le compte exact.
refusal-needs-points = Un gnou a besoin de 2 points pour franchir une rivière ou pour finir.
refusal-needs-grass = Un gnou doit brouter toute l'herbe de son étape avant de la quitter.
refusal-die-due = Il faut maintenant lancer un dé : de die 1 à die 6.
refusal-tile-due = Il faut maintenant poser une tuile : north, east, south ou west.
refusal-deal-due = Il faut maintenant distribuer une carte : cover, decoy, rest ou frag.
refusal-roll-due = Il faut maintenant lancer le dé ou jouer une carte.
refusal-none-in-deck = Il ne reste aucune carte de ce type dans le paquet.
refusal-not-in-pile = Il ne reste aucune tuile de ce type dans la pile.
refusal-choppa-last = Le Choppa se pose en dernier.
refusal-retreat-after-advance = Un Repli ne peut pas être posé juste après une Percée.
refusal-wall = Il ne peut pas y avoir cinq tuiles Percée, Repli et Tunnel à la suite.
refusal-strands-pile = Après cette tuile, le reste de la pile ne pourrait pas être posé.
refusal-occupied = Il y a déjà une tuile à cet endroit.
refusal-touches = Une nouvelle tuile ne peut toucher que la précédente.
refusal-off-table = Le sentier doit tenir sur une table de 9 × 9.
refusal-dead-end = C'est une impasse : le sentier ne pourrait pas être terminé.
refusal-card-on-start = Aucune carte ne se joue depuis le Départ. Lance d'abord le dé.
refusal-card-not-held = Cette personne n'a pas cette carte en main.
refusal-card-target = Tir de couverture et Grenade se jouent sur une autre personne encore en jeu ; les autres cartes, sur personne.

refusal-house-rule-unknown = Ce jeu n'a pas de règle maison « { $name } ».
refusal-house-rule-switch = La règle maison « { $name } » doit valoir true ou false.
refusal-board-not-text = Le plateau doit être un texte fait des lettres S . G * R F.
refusal-board-long = Ce plateau a { $count } cases, et le maximum est de { $most }. Coupe-le à partir de la case { $most } (le Départ est la case 0).
refusal-board-letter = La case { $square } est « { $letter } », qui ne fait pas partie de S . G * R F (le Départ est la case 0).
refusal-board-start = La case 0 doit être le Départ, S.
refusal-board-finish = La dernière case, { $square }, doit être l'Arrivée, F.
refusal-board-inner = La case { $square } est « { $letter } », mais S ne peut être qu'au début et F à la fin (le Départ est la case 0).
refusal-board-crowded = La case { $square } est trop près de la case { $before } : il faut trois cases entre le Départ, les rivières et l'Arrivée (le Départ est la case 0).
refusal-board-grass = La première étape, jusqu'à la case { $square }, doit avoir au moins deux cases d'herbe, G (le Départ est la case 0).
refusal-tiles-not-counts = Les tuiles doivent être données par leur nom, chacune avec son nombre.
refusal-tile-line = Je ne comprends pas « { $name } ». Écris une tuile et son nombre, comme « Percée : 3 ».
refusal-tile-twice = « { $name } » figure deux fois.
refusal-tile-unknown = Il n'y a pas de tuile « { $name } » dont on puisse régler le nombre.
refusal-tile-count = Le nombre de tuiles { $tile } doit être un entier de 0 à { $most }.
refusal-tunnel-count = Le nombre de tuiles Tunnel doit être 0 ou 2 : un tunnel a deux bouts.
refusal-tiles-total =
    { $count ->
        [one] Cela fait { $count } tuile
       *[other] Cela fait { $count } tuiles
    }, mais il en faut de { $least } à { $most } dans la pile. Change le nombre de tuiles { $tile }.
refusal-tiles-wall = Cela fait trop de tuiles { $tile } : il y aurait forcément cinq tuiles Percée, Repli et Tunnel à la suite.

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
refusal-seed-missing = Le relevé n'a ni graine ni empreinte, ses dés ne peuvent donc pas être vérifiés.
refusal-seed-malformed = La graine du relevé doit compter 64 chiffres hexadécimaux.
refusal-seed-hash = La graine ne correspond pas à l'empreinte.
refusal-seed-draw = La graine impose « { $due } », mais le relevé indique « { $found } ».
