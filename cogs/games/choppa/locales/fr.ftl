# Machine-translated from en.ftl, which has the notes.

command-choice-choppa = Get to da Choppa!
command-choice-commando = Commando (Get to da Choppa!)
game-choppa = Get to da Choppa!

## Pieces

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

## House rules

preset-tiles-classic = Classique
preset-tiles-wild = Plus sauvage
type-tiles = Tes propres tuiles
type-tiles-help = Par exemple « 3 Percées » ou « sans Tunnel ». Si tu l'omets, la Jungle complète jusqu'à 24.
rule-tiles = Autres tuiles
rule-exact-landing = Arrivée exacte
rule-exact-landing-effect = Tu dois tomber pile sur le Choppa. Avec trop de pas, tu restes sur place.
rule-new-cards = Nouvelles cartes
rule-new-cards-effect = La carte que tu joues retourne dans le paquet, et tu en pioches une autre.
rule-predator = Predator
rule-predator-effect = Après 4 manches, le Predator est sur le Départ, et il avance de 3 cases à la fin de chaque manche. Qui il rattrape est hors jeu, sauf en tête.
rule-two-dice = Deux dés
rule-two-dice-effect = Deux dés sont lancés au début de ton tour. Gardes-en un, ou joue ta carte à la place des deux.
rule-last-call = Dernier appel
rule-last-call-effect = Dès que quelqu'un est à bord du Choppa, la manche se joue jusqu'au bout. Qui a le plus de pas en trop gagne ; à égalité, le dé départage.
rule-strong-cards = Cartes fortes
rule-strong-cards-effect = Chaque carte te fait avancer de 5, et le Repos de 9. La Grenade fait reculer sa cible de 2, au lieu de lui faire passer un tour.
format-commando = Commando
choppa-classic-pitch = Les règles d'origine : un dé, et qui atteint le Choppa en premier gagne.
choppa-commando-pitch = Garde un dé sur deux, avec des cartes fortes et autant de tours pour tous.

## Playing

choppa-quick-set-up =
    { $on ->
        [1] Pose rapide : oui
       *[0] Pose rapide : non
    }
choppa-quick-set-up-about = Avec la pose rapide, l'IA pose le chemin et la course commence aussitôt.
choppa-quick-set-up-on = La pose rapide est activée : l'IA pose le chemin pour vous.
standing-caught = victime du Predator
choppa-to-go = à { $count } du but
choppa-arrived = à bord
choppa-holds = a { $card } en main
choppa-has-dice = a fait { $first } et { $second }
choppa-stuck =
    { $count ->
        [one] passe un tour
       *[other] passe { $count } tours
    }
choppa-pitch = Trace un sentier dans la jungle, puis fais-y la course avec un dé et une carte secrète. 2–12 personnes.
choppa-how-to =
    1. On pose d'abord un chemin de tuiles, du Départ ⛺ jusqu'à l'hélico, le Choppa 🚁.
    2. { $two_dice ->
        [1] Puis fonce : garde un dé sur deux. Sur 1–5 tu avances, sur un 6 tu te caches.
       *[0] Puis fonce : sur 1–5 tu avances, sur un 6 tu te caches. Les tuiles aident ou freinent.
    }
    3. Joue ton unique carte secrète 🃏 au lieu de lancer le dé. { $last_call ->
        [1] Atteins 🚁 avec le plus de marge pour gagner.
       *[0] Atteins 🚁 avant les autres pour gagner.
    }
choppa-rules =
    Construisez ensemble un sentier dans la jungle, puis courez jusqu'à l'hélico, le Choppa.
    { "**" }Construire**
    À tour de rôle, posez une tuile au bout du sentier. Elle ne peut toucher que la précédente. Le Choppa vient en dernier, puis tout le monde pioche une carte secrète. La personne qui suit celle qui a posé le Choppa court en premier.
    { "**" }Courir**
    { $two_dice ->
        [1] À ton tour, deux dés sont lancés et tu en gardes un.
       *[0] À ton tour, lance le dé.
    } De 1 à 5, tu avances d'autant, mais sur un 6 tu te caches et restes sur place. Une fois le Départ quitté, tu peux jouer ta carte à la place.
    { "**" }Gagner**
    { $last_call ->
        [1] Qui atteint le Choppa 🚁 est à bord, et la manche se joue jusqu'au bout. { $exact_landing ->
            [1] Il faut le compte exact : le dé départage donc tout le monde à bord.
           *[0] Qui a le plus de pas de marge gagne : à 2 du but, un 5 laisse 3 de marge. À égalité, le dé départage.
        }
       *[0] { $exact_landing ->
            [1] Atteins le Choppa 🚁 en premier, avec le compte exact, et tu gagnes.
           *[0] Atteins le Choppa 🚁 en premier et tu gagnes.
        }
    }
    { "**" }Tuiles**
    ⛺ Départ et 🟩 Jungle sont sans danger.
    🌿 Lianes, 🥾 Boue, 🪵 Pont et ❓ Fausse piste sont des pièges : tu passes ton prochain tour.
    🌀 Un Tunnel te mène à son autre bout, en avant ou en arrière.
    ⚡ Percée te fait avancer de 1 et ↩️ Repli reculer de 1. La tuile atteinte compte aussi. Un Repli ne peut pas être posé juste après une Percée.
    { "**" }Cartes**
    { $new_cards ->
        [1] Tu en as une, et une carte jouée est remplacée.
       *[0] Il y en a une par personne, pas plus.
    } Qui bouge à cause d'une carte applique la tuile atteinte.
    🔫 Tir de couverture : { $strong_cards ->
        [1] tu avances de 5, puis une autre personne avance de 2.
       *[0] une autre personne avance de 2, si possible dans un piège.
    }
    🎭 Leurre : { $strong_cards ->
        [1] tu avances de 5.
       *[0] tu avances de 3.
    }
    💤 Repos : { $strong_cards ->
        [1] tu restes sur place, puis avances de 9 au prochain tour.
       *[0] tu restes sur place, puis avances de 5 au prochain tour.
    }
    💣 Grenade : { $strong_cards ->
        [1] tu avances de 5, puis une autre personne recule de 2, au plus jusqu'au Départ.
       *[0] une autre personne passe un tour.
    }
choppa-rulings =
    - Le sentier doit tenir sur une table de 9 × 9, et ne pas finir en impasse.
    - Il ne peut pas y avoir cinq tuiles Percée, Repli et Tunnel à la suite, et aucune tuile ne doit empêcher de poser le reste de la pile.
    - { $last_call ->
        [1] Qui est à bord est hors de portée des cartes et ne joue plus, même après un Tir de couverture. { $exact_landing ->
            [1] Un déplacement au-delà du Choppa est perdu.
           *[0] Les pas de marge sont ceux au-delà du Choppa.
        } Au départage, le plus haut dé gagne, même un 6. Si tout le monde à bord quitte la partie, la course continue. Si tu ne peux plus gagner, l'IA joue ton dernier coup, sans ta carte.{ $predator ->
            [1] { " " }Le Predator n'avance pas à la fin de la dernière manche.
           *[0] { "" }
        }
       *[0] { $exact_landing ->
            [1] Atteindre pile le Choppa fait gagner, même grâce au Tir de couverture de quelqu'un d'autre.
           *[0] Atteindre ou dépasser le Choppa fait gagner, même grâce au Tir de couverture de quelqu'un d'autre.
        }
    }
    - Le tunnel marche dans les deux sens. Rester sur place ne redéclenche pas une tuile.
    - { $two_dice ->
        [1] Les tours perdus se cumulent, et passent avant les pas d'un Repos. Dans les deux cas, aucun dé n'est lancé.
       *[0] { $strong_cards ->
            [1] Les tours perdus se cumulent, et passent avant les 9 pas d'un Repos.
           *[0] Les tours perdus se cumulent, et passent avant les 5 pas d'un Repos.
        }
    }
    - Si tu quittes la partie, ton pion et ta carte disparaissent. La dernière personne en jeu gagne.
choppa-credit = Get to da Choppa! est un jeu de Jason Pace (2009).
choppa-legend = Le chemin mène du ⛺ Départ au 🚁 Choppa.
choppa-legend-traps = { $tiles } : passe un tour.
choppa-legend-tunnel = { $tiles } : ressors à l'autre bout.
choppa-legend-advance = { $tiles } : avance de 1.
choppa-legend-retreat = { $tiles } : recule de 1.
choppa-legend-predator = Le Predator attrape ceux qui traînent.
choppa-legend-arrows = Une flèche près du chemin montre où la prochaine tuile peut aller.
choppa-legend-footprints = Le dernier déplacement est parti d'ici.
choppa-legend-beside = Un soldat au bord du chemin partage la case voisine.
choppa-legend-cards = Encore une carte en main : { $players }
choppa-winner = { $player } a atteint le Choppa !
choppa-won-ahead = { $player } a atteint le Choppa avec { $count } d'avance sur { $rival }.
choppa-won-spare = { $rival } a aussi embarqué, mais { $player } avait plus de pas de marge : { $count } contre { $fewer }.
choppa-won-roll-off = { $player } a embarqué avec autant de marge que { $rival }, puis a gagné au dé.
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
way-north = Haut
way-east = Droite
way-south = Bas
way-west = Gauche
choppa-prompt-lay = { $player }, pose la tuile { $number } sur { $of }
choppa-prompt-roll = { $player }, lance le dé
choppa-prompt-keep =
    { $doubles ->
        [1] { $player }, tu as fait un double { $low }
       *[0] { $player }, garde le { $low } ou le { $high }
    }
choppa-how-to-lay = Appuie sur une direction pour poser cette tuile, ou choisis-en une autre.
choppa-predator-at = Le Predator est sur la case { $square }.
choppa-last-round =
    Dernière manche ! { $people ->
        [one] { $player } est à bord
       *[other] { $player } sont à bord
    } avec { $count } de marge. Pour faire mieux, embarque avec { $needed } de marge.
choppa-last-round-exact =
    Dernière manche ! { $people ->
        [one] { $player } est à bord
       *[other] { $player } sont à bord
    }. Arrive pile sur le Choppa pour que le dé départage.
choppa-aboard = à bord, marge de { $count }
choppa-predator-coming =
    { $count ->
        [one] Le Predator surgit au Départ après cette manche.
       *[other] Le Predator surgit au Départ dans { $count } manches.
    }
choppa-predator-next =
    { $count ->
        [one] Le Predator avance de { $squares } après ce tour.
       *[other] Le Predator avance de { $squares } dans { $count } tours.
    }
choppa-barred = { $what } : { $why }.
choppa-why-retreat-after-advance = pas juste après une Percée
choppa-why-wall = ce serait la cinquième tuile de déplacement à la suite
choppa-why-strands-pile = le reste de la pile ne pourrait pas être posé
choppa-why-occupied = Occupé
choppa-why-touches = Trop près
choppa-why-off-table = Hors table
choppa-why-dead-end = Impasse
choppa-pick-tile = Choisis une tuile
choppa-tiles-left = { $tile } (encore { $count })
choppa-lay-for-me = Pose pour moi
choppa-finish-path = Finir le sentier
choppa-delegated = Tes tuiles restantes seront posées pour toi. Les autres posent encore les leurs, car seul l'hôte peut finir tout le sentier.
choppa-premove =
    { $is_roll ->
        [1] Tu as lancé d'avance pour la manche { $round }. Le dé tombe quand ton tour arrive.
       *[0] Tu as choisi ta carte pour la manche { $round }. Pour lancer le dé à la place, appuie d'abord sur Annuler.
    }
choppa-auto-roll =
    { $on ->
        [1] Lancer pour moi : oui
       *[0] Lancer pour moi : non
    }
choppa-auto-roll-about = « Lancer pour moi » joue chaque tour où tu n'as pas de carte à jouer.
choppa-premove-tip = Chacun peut déjà lancer.
choppa-roll = Lancer le dé
choppa-keep = Garder { $die }
choppa-same-die = Le même chiffre
choppa-move-lands = { $move } : { $where }
choppa-lay = Poser { $tile } : { $way }
choppa-play = Jouer { $card }
choppa-play-who = { $play }, qui { $would }
choppa-play-and-move = { $play } (son déplacement : { $where })
choppa-play-on = { $card } sur { $player }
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
card-cover-effect =
    { $strong_cards ->
        [1] Tu avances de { $count }, et l'adversaire de ton choix avance de 2. Vise un piège !
       *[0] L'adversaire de ton choix avance de 2. Vise un piège !
    }
card-decoy-effect = Tu avances de { $count }.
card-rest-effect = Tu restes sur place. À ton prochain tour, tu avances de { $count } sans lancer le dé.
card-frag-effect =
    { $strong_cards ->
        [1] Tu avances de { $count }, et l'adversaire de ton choix recule de 2.
       *[0] L'adversaire de ton choix passe un tour.
    }
card-lands =
    D'ici, tu { $kind ->
        [on] avancerais encore de { $count }.
        [back] reculerais ensuite de { $count }.
        [trap] tomberais dans un piège et passerais un tour.
        [overshoot] dépasserais le Choppa, et resterais donc sur place.
        [aboard] embarquerais avec { $count } de marge.
        [tied] embarquerais à égalité en tête.
        [beaten] embarquerais, mais avec trop peu de marge.
        [choppa] atteindrais le Choppa !
       *[plain] arriverais en lieu sûr.
    }
card-rest-warning =
    { $risk ->
        [late] Il est trop tard pour te reposer : c'est la dernière manche.
       *[risky] Ce sera peut-être trop tard : quelqu'un peut finir la partie avant ton prochain tour.
    }
card-target-at = Est à { $count } du but
card-target-would = { $at }, et { $would }
card-target-lands =
    { $kind ->
        [on] avancerait ensuite de { $count }
        [back] reculerait ensuite de { $count }
        [trap] passerait un tour
        [overshoot] irait trop loin et ne bougerait pas
        [choppa] gagnerait la partie
       *[aboard] embarquerait
    }
card-when =
    { $two_dice ->
        [1] Joue-la à ton tour, au lieu de garder un dé.
       *[0] Joue-la à ton tour, au lieu de lancer le dé.
    }
card-when-on-start =
    Tu ne peux pas la jouer depuis le Départ. Plus tard, joue-la au lieu de { $two_dice ->
        [1] garder un dé.
       *[0] lancer le dé.
    }
card-look-again = Regarder à nouveau
card-choose-target = La jouer sur…
card-no-target = Tous les autres sont à bord : elle ne peut pas être jouée.
card-dm = Voici ta carte secrète dans Get to da Choppa!
card-dm-how = Tu pourras la jouer une fois le Départ quitté : appuie sur Ma carte, sur le plateau. `/notifications` désactive ces messages.
roll-for-order = Tout le monde a lancé le dé pour l'ordre : { $rolls }
roll-then = puis
tiles-laid =
    { $count ->
        [one] { $count } tuile a été posée
       *[other] { $count } tuiles ont été posées
    }
path-finished = Le sentier a été terminé
choppa-event-laid = a posé { $tile }
choppa-event-dealt = a pioché { $card }
choppa-event-race = court en premier. Tout le monde a pioché une carte secrète
choppa-event-rolled = a fait { $count }
choppa-event-kept =
    { $both ->
        [1] a gardé le { $count } plutôt que le { $word }
       *[0] a gardé un { $count }
    }
choppa-event-kept-hopeless = ne pouvait plus gagner, a donc gardé un { $count }
choppa-event-hid = a dû se cacher sans bouger
choppa-event-carried =
    { $word ->
        [advance] a avancé de 1 de plus
        [retreat] a reculé de 1
        [tunnel-back] a reculé par le tunnel
       *[tunnel] a pris le tunnel
    }
choppa-event-trapped =
    { $word ->
        [vines] a fini dans les lianes
        [mud] a fini dans la boue
        [bridge] a fait céder un pont
       *[lost] a perdu son chemin
    }
choppa-event-overshot = n'a pas bougé, car c'était trop loin
choppa-event-boarded = a embarqué avec { $count } de marge
choppa-event-dashed = a foncé de { $count }
choppa-event-blasted = a reculé sous le souffle
choppa-event-level = Le dé a tranché l'égalité
choppa-event-rolled-to-win = a fait { $count }
choppa-event-played = a joué { $card }
choppa-event-played-on = a joué { $card } sur { $player }
choppa-event-skipped = a passé un tour
choppa-event-sprinted = a foncé de { $count } après son repos
choppa-event-prowled =
    { $count ->
        [0] Le Predator a surgi au Départ
       *[more] Le Predator s'est rapproché
    }
choppa-event-caught = a fini dans ses griffes
choppa-event-first = a gagné au dé la première tuile
choppa-describe-path = Le sentier va de la case 0 à la case { $square }. Tout est jungle, sauf : { $squares }.
choppa-describe-soldier = { $player } est sur la case { $square }, { $kind }
choppa-describe-card = Ta carte est { $card }. { $effect }
choppa-describe-dice = { $player } a fait { $low } et { $high }.
choppa-describe-build = À toi de poser une tuile. Dans le menu du plateau, choisis parmi : { $tiles }. Puis appuie sur l'un de ces boutons : { $ways }. Ou appuie sur Pose pour moi.
choppa-lands =
    { $kind ->
        [on] puis { $count } de plus
        [back] puis recul de { $count }
        [trap] tour perdu
        [hide] tu te caches
        [overshoot] trop loin, sur place
        [late] trop tard
        [risky] peut-être trop tard
        [aboard] à bord, { $count } de marge
        [tied] à bord, à égalité
        [beaten] à bord, sans gagner
       *[choppa] le Choppa !
    }

## Refusals

refusal-choppa-already-delegated = Tes tuiles sont déjà posées automatiquement.
refusal-no-card-yet = Les cartes sont distribuées une fois le sentier terminé.
refusal-card-spent = Tu as déjà joué ta carte.
refusal-card-aboard = Tu es à bord : ta carte ne te sert plus.
refusal-die-due = Il faut maintenant lancer un dé : de die 1 à die 6.
refusal-tile-due = Il faut maintenant poser une tuile : north, east, south ou west.
refusal-deal-due = Il faut maintenant distribuer une carte : cover, decoy, rest ou frag.
refusal-roll-due = Il faut maintenant lancer le dé ou jouer une carte.
refusal-keep-due = Il faut maintenant garder un des deux dés lancés, ou jouer une carte.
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
refusal-card-target = Tir de couverture et Grenade se jouent sur une autre personne encore en jeu ; les autres cartes, sur personne.
refusal-card-target-out = Cette personne n'est plus dans la partie. Choisis-en une autre.
refusal-card-target-aboard = Cette personne est à bord, hors de portée.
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
