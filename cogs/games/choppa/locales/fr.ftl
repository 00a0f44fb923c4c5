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
type-tiles-help = Une tuile et son nombre par ligne. Si tu ne la cites pas, la Jungle complète jusqu'à 24.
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
    Le dé décide de l'ordre. À ton tour, choisis une tuile et pose-la contre la dernière ; elle ne doit en toucher aucune autre. Le Choppa vient en dernier. Puis tout le monde pioche une carte secrète, et la course commence. La personne qui suit celle qui a posé le Choppa court en premier.
    { $two_dice ->
        [1] À ton tour, deux dés sont lancés. **Gardes-en un** : sur 1–5 tu avances, sur un 6 tu te caches et restes sur place. Ou **joue ta carte** à la place des deux, sauf si tu es sur le Départ.
       *[0] À ton tour, **lance le dé** : sur 1–5 tu avances, sur un 6 tu te caches et restes sur place. Ou **joue ta carte** à la place, sauf si tu es sur le Départ.
    }
    { "**" }Tuiles**
    ⛺ Départ et 🟩 Jungle : rien.
    🌀 Tunnel : va à l'autre bout.
    🌿 Lianes, 🥾 Boue, 🪵 Pont, ❓ Fausse piste : passe ton prochain tour.
    ⚡ Percée, ↩️ Repli : avance ou recule de 1, et applique aussi cette tuile. Un Repli ne peut pas être posé juste après une Percée.
    { $last_call ->
        [1] 🚁 Choppa : tu es à bord, et la manche se joue jusqu'au bout. { $exact_landing ->
            [1] Il faut le compte exact : le dé départage donc tout le monde à bord.
           *[0] Qui a le plus de pas en trop gagne ; à égalité, le dé départage.
        }
       *[0] { $exact_landing ->
            [1] 🚁 Choppa : tu gagnes, avec le compte exact.
           *[0] 🚁 Choppa : tu gagnes.
        }
    }
    Un groupe sur une tuile s'affiche par un nombre ou par 👥, avec devant la personne qui joue.
    { $new_cards ->
        [1] **Cartes** 🃏 : une carte jouée est remplacée.
       *[0] **Cartes** 🃏 : une par personne, pas plus.
    }
    🔫 Tir de couverture : { $strong_cards ->
        [1] tu avances de 5, puis une autre personne avance de 2.
       *[0] une autre personne avance de 2.
    }
    🎭 Leurre : { $strong_cards ->
        [1] tu avances de 5.
       *[0] tu avances de 3.
    }
    💤 Repos : { $strong_cards ->
        [1] rien pour l'instant ; au prochain tour, tu avances de 9.
       *[0] rien pour l'instant ; au prochain tour, tu avances de 5.
    }
    💣 Grenade : { $strong_cards ->
        [1] tu avances de 5, puis une autre personne recule de 2, au plus jusqu'au Départ.
       *[0] une autre personne passe un tour.
    }
choppa-rulings =
    - Le sentier doit tenir sur une table de 9 × 9, et ne pas finir en impasse.
    - Il ne peut pas y avoir cinq tuiles Percée, Repli et Tunnel à la suite, et aucune tuile ne doit empêcher de poser le reste de la pile.
    - Qui pioche la première carte joue en premier.
    - { $last_call ->
        [1] Qui est à bord est hors de portée des cartes et ne joue plus, même après un Tir de couverture. { $exact_landing ->
            [1] Un déplacement au-delà du Choppa est perdu.
           *[0] Les pas en trop sont ceux au-delà du Choppa.
        } Au départage, le plus haut dé gagne, même un 6. Si tout le monde à bord quitte la partie, la course continue.{ $predator ->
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
choppa-winner = { $player } atteint le Choppa !
choppa-won-spare = { $player } gagne avec le plus de marge : { $count } !
choppa-won-roll-off = { $player } gagne au départage, à { $count } de marge !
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
choppa-prompt-keep = a fait { $first } et { $second }
choppa-how-to-lay = Choisis une tuile, puis appuie sur une direction.
choppa-ahead = Devant :
choppa-predator-at = Le Predator est sur la case { $square }.
choppa-last-round = Dernière manche ! { $player } : marge de { $count }.
choppa-aboard = à bord, marge de { $count }
choppa-predator-coming =
    { $count ->
        [one] Le Predator arrive après cette manche, à { $pace } cases par manche.
       *[other] Le Predator arrive dans { $count } manches, à { $pace } cases par manche.
    }
choppa-predator-next =
    { $count ->
        [one] Predator : case { $square } après ce tour.
       *[other] Predator : case { $square } dans { $count } tours.
    }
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
choppa-delegated = Tes tuiles restantes seront posées pour toi.
choppa-premove =
    { $is_roll ->
        [1] Tu as lancé d'avance pour la manche { $round }.
       *[0] Tu as choisi ta carte pour la manche { $round }. Lancer ne la remplace pas, sauf si tu annules d'abord.
    }
choppa-auto-roll =
    { $on ->
        [1] Lancer pour moi : oui
       *[0] Lancer pour moi : non
    }
choppa-auto-roll-about = Je lance pour toi chaque fois que tu n'as pas de carte à jouer.
choppa-premove-tip = Chacun peut déjà lancer.
choppa-roll = Lancer le dé
choppa-keep = Garder { $die } : { $where }
choppa-keep-plain = Garder { $die } : en { $square }
choppa-keep-warned = { $where } : garder { $die }
choppa-lay = Poser { $tile } : { $way }
choppa-play = { $card } : { $where }
choppa-play-later = { $card }, puis { $where }
choppa-play-and-move = { $play } ; son propre déplacement : { $where }
choppa-play-on = { $card } sur { $player }
choppa-own-move = Ton déplacement avec la carte : { $where }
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
        [1] Tu avances de { $count }. Une autre personne avance de 2, et applique la tuile atteinte.
       *[0] Une autre personne avance de 2, et applique la tuile atteinte.
    }
card-decoy-effect = Tu avances de { $count }.
card-rest-effect = Rien pour l'instant. À ton prochain tour, tu avances de { $count } sans lancer le dé.
card-frag-effect =
    { $strong_cards ->
        [1] Tu avances de { $count }. Une autre personne recule de 2, et applique la tuile atteinte.
       *[0] Une autre personne passe un tour.
    }
card-when =
    { $two_dice ->
        [1] Tu es sur la case { $square }. Joue-la à ton tour, au lieu de garder un dé.
       *[0] Tu es sur la case { $square }. Joue-la à ton tour, au lieu de lancer le dé.
    }
card-when-on-start =
    { $two_dice ->
        [1] Une fois le Départ quitté, joue-la à ton tour, au lieu de garder un dé.
       *[0] Une fois le Départ quitté, joue-la à ton tour, au lieu de lancer le dé.
    }
card-look-again = Regarder à nouveau
card-choose-target = La jouer sur…
card-no-target = Tous les autres sont à bord : elle ne peut pas être jouée.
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
choppa-event-kept =
    { $doubles ->
        [1] fait un double { $count }
       *[0] garde { $count } plutôt que { $word }
    }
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
choppa-event-boarded = embarque, marge de { $count }
choppa-event-dashed = fonce de { $count }
choppa-event-blasted = recule sous le souffle
choppa-event-level = Le dé départage
choppa-event-rolled-to-win = fait { $count }
choppa-event-played = joue { $card }
choppa-event-played-on = joue { $card } sur { $player }
choppa-event-skipped = passe un tour
choppa-event-sprinted = a repris des forces et fonce de { $count }
choppa-event-prowled = Le Predator avance jusqu'à la case { $count }
choppa-event-caught = se fait attraper
choppa-event-first = construit en premier
choppa-describe-path = Le sentier va de la case 0 à la case { $square }. Tout est jungle, sauf : { $squares }.
choppa-describe-soldier = { $player } est sur la case { $square }, { $kind }
choppa-describe-card = Ta carte est { $card }. { $effect }
choppa-describe-race =
    { $two_dice ->
        [1] Chaque dé est un bouton du plateau, et une carte se joue depuis le bouton Ma carte.
       *[0] Lancer le dé est un bouton du plateau, et une carte se joue depuis le bouton Ma carte.
    }
choppa-describe-build = À toi de poser une tuile. Dans le menu du plateau, choisis parmi : { $tiles }. Puis appuie sur l'un de ces boutons : { $ways }. Ou appuie sur Pose pour moi.
choppa-lands =
    { $kind ->
        [choppa] le Choppa !
        [tunnel] tunnel vers { $square }
        [trap] { $tile } en { $square }
       *[plain] case { $square }
    }
choppa-lands-nowhere = trop loin, sur place
choppa-lands-hidden = cachette
choppa-lands-back = retour en { $square }
choppa-lands-too-late = trop tard, sur place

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
