# Machine-translated from en.ftl, which has the notes.

command-choice-migration = Migration
command-choice-nightfall = Crépuscule
game-migration = Migration
format-nightfall = Crépuscule

## Pieces

piece-buffalo = Gnou
piece-ram = Bélier

## House rules

preset-board-short = Court
preset-board-classic = Classique
preset-board-long = Long
type-board = Ton propre plateau
type-board-help = S départ, . plaine, G herbe, * chance, R rivière, F arrivée. Ou colle les émojis.
rule-board = Autre plateau
rule-gentle-river = Rivière calme
rule-gentle-river-effect = Qui te pousse dans une rivière joue une fois, pas deux.
rule-nightfall = Crépuscule
preset-nightfall-off = Sans nuit
preset-nightfall-20 = Nuit après 20 tours
preset-nightfall-30 = Nuit après 30 tours
preset-nightfall-40 = Nuit après 40 tours
preset-nightfall-50 = Nuit après 50 tours
preset-nightfall-60 = Nuit après 60 tours
preset-nightfall-80 = Nuit après 80 tours
preset-nightfall-100 = Nuit après 100 tours
type-nightfall = Autre nombre de tours
type-nightfall-help = Un nombre pair de 20 à 100. Les tours des deux gnous comptent.
migration-night-falls =
    { $count ->
        [0] 🌙 Pas de crépuscule : la course va jusqu'à l'Arrivée.
       *[other] 🌙 La nuit tombe après { $count } tours, et le gnou le plus avancé gagne.
    }

## Playing

migration-pitch = Deux gnous font la course à travers les rivières et se poussent à l'eau. 2 personnes, 10–15 minutes.
migration-classic-pitch = Les règles d'origine : la course va jusqu'à l'Arrivée.
migration-nightfall-pitch = 60 tours au plus : puis le gnou le plus avancé gagne.
migration-how-to =
    1. À chaque tour, tu tires 1, 2 ou 3, et tu déplaces d'autant ton gnou *ou ton adversaire*.
    2. Broute 🌿 et tente ta chance sur ⭐ : il faut 2 points pour franchir une rivière 🌊.
    3. Tombe dans une rivière, et l'adversaire joue deux fois. Pour gagner, arrive pile sur 🏁 avant l'autre.
migration-rules =
    À chaque tour, une carte est tirée pour toi : l'As ou le Quatre vaut 1, le Deux ou le Cinq 2, le Trois ou le Six 3. Déplace ton gnou **ou ton adversaire**, en avant **ou en arrière**, d'exactement autant. La case agit sur le gnou qui s'y arrête. La plus forte carte d'ouverture commence.
    🚩 Départ et 🟨 plaine : rien.
    🌿 Herbe : 1 point, la première fois.
    ⭐ Chance : la première fois, tire une carte. As ou Quatre rapporte un point ; Trois ou Six en coûte un.
    { $gentle_river ->
        [1] 🌊 Rivière : l'adversaire joue deux fois (une seule, si c'est en te poussant).
       *[0] 🌊 Rivière : l'adversaire joue deux fois.
    } Pour la franchir, il faut 2 points et toute l'herbe de ton étape. Personne ne la repasse en arrière.
    { $nightfall ->
        [0] 🏁 Arrivée : tu gagnes, avec le compte exact et 2 points.
       *[other] 🏁 Arrivée : tu gagnes, avec le compte exact et 2 points.
            🌙 Notre règle : la nuit tombe après { $nightfall } tours ; passer compte pour un tour, un tour perdu non. Le dernier produit tout son effet, puis le gnou le plus avancé gagne. À égalité : celui qui a le plus de points, sinon celui qui n'a pas commencé.
    }
    Chaque 🍀 près d'un nom est un point. L'herbe et la chance pâlissent quand plus personne ne peut les utiliser.
migration-rulings =
    - L'As est la carte la plus faible, et on tire à nouveau en cas d'égalité à l'ouverture. Le tracé du plateau est le nôtre.
    - Une étape va jusqu'à la rivière suivante, ou jusqu'à l'Arrivée. Pour la quitter, il faut 2 points et toute son herbe. Les points ne se dépensent pas et ne descendent jamais sous 0.
    - On ne retourne pas dans une rivière déjà franchie, même si on te pousse.
    - Tu dois jouer, même si cela fait gagner ton adversaire. Sans coup permis, tu passes.
    - Les rivières ne se cumulent pas : pendant que ton adversaire joue deux fois, te repousser dans une rivière n'ajoute rien.
    - Les pluies : si tu as moins de 2 points et que chaque 🌿 et ⭐ de ton étape a servi, ces cases se renouvellent toutes.
    - Si tu quittes la partie, ton adversaire gagne.
migration-credit = Migration vient du wiki du cours Game Design Concepts ; on ignore qui l'a créé.
migration-legend =
    🚩 Départ
    🌿 L'herbe donne un point à chaque gnou.
    ⭐ La chance peut donner ou retirer un point, une fois par gnou.
    { $gentle_river ->
        [1] 🌊 Tombe dans une rivière, et l'adversaire joue deux fois (une seule, si c'est en te poussant).
       *[0] 🌊 Tombe dans une rivière, et l'adversaire joue deux fois.
    }
    🏁 Arrivée, au compte exact
    🍀 Un point. Pour traverser ou finir, il en faut 2, et toute l'herbe de l'étape.
    ⚪ Un point qui manque encore.
    👣 Le dernier coup est parti d'ici.
    ☑️ Un gnou a utilisé la case. Le plateau indique lequel.
    🟫🟤 Il n'y a plus rien ici.
migration-winner = { $player } remporte la migration !
migration-won-race =
    { $player } a atteint l'Arrivée avec { $count ->
        [one] { $count } case
       *[other] { $count } cases
    } d'avance.
migration-won-pushed = { $other } a poussé { $player } sur l'Arrivée.
migration-won-at-night =
    { $word ->
        [points] À la nuit tombée, les deux étaient sur la même case, et { $player } avait plus de points.
        [second] À la nuit tombée, case et points étaient égaux, et { $player } avait joué en second.
       *[square] À la nuit tombée, { $player } avait { $count ->
                [one] { $count } case
               *[other] { $count } cases
            } d'avance.
    }
migration-countdown =
    🌙 **{ $count ->
        [one] Dernier tour
       *[other] Encore { $count } tours
    }**, { $word ->
        [points] { $player } mène aux points
        [second] { $player } gagne à égalité
       *[square] { $player } mène
    }
card-name =
    { $card ->
        [1] un As
        [2] un Deux
        [3] un Trois
        [4] un Quatre
        [5] un Cinq
       *[6] un Six
    }
migration-prompt = { $player }, bouge de { $count }
migration-moves-twice = Ensuite, tu rejoues.
migration-moves-again = { $player } a perdu un tour dans la rivière.
migration-to-go = à { $count } du but
migration-lacks-grass = doit brouter 🌿
migration-stands-on = est sur { $square }
migration-has-used = a utilisé { $squares } de son étape
migration-which =
    { $word ->
        [only] la { $square }
        [all] chaque { $square }
       *[some] la { $places } { $square }
    }
migration-nth =
    { $count ->
        [1] première
        [2] deuxième
        [3] troisième
        [4] quatrième
       *[other] { $count }e
    }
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
migration-self-forward = Avancer
migration-self-back = Reculer
migration-other-forward = { $player } avance
migration-other-back = { $player } recule
migration-distance = { $move } de { $count }
migration-pass = Passer
migration-effect-wins = tu gagnes !
migration-effect-loses = tu perds !
migration-effect-loses-turn = tu perds un tour
migration-effect-goes-again = tu rejoues
migration-effect-goes-twice = tu joues 2 fois
migration-effect-gains-point = gagne un point
migration-effect-gives-point = offre un point
migration-effect-gambles = un pari
migration-effect-crosses = franchis la rivière
migration-effect-helps-cross = l'aide à passer
migration-why-before-start = pas de place
migration-why-river-behind = rivière franchie
migration-why-overshoot = trop loin
migration-why-needs-points = il faut 2 points
migration-why-needs-grass = brouter d'abord
migration-event-cut = a tiré { $card } à l'ouverture
migration-event-tied = Égalité, donc les deux ont tiré à nouveau
migration-event-drew = a tiré { $card }
migration-event-walked =
    { $word ->
        [back] a reculé de { $count }
       *[forward] a avancé de { $count }
    }
migration-event-pushed =
    { $word ->
        [back] a fait reculer { $player } de { $count }
       *[forward] a fait avancer { $player } de { $count }
    }
migration-event-passed = n'a pas pu bouger
migration-event-crossed = a franchi la rivière
migration-event-grazed = a gagné un point
migration-event-wild =
    { $word ->
        [gain] a gagné un point par chance
        [loss] a perdu un point par malchance
       *[nothing] a tenté sa chance pour rien
    }
migration-log-wild =
    { $word ->
        [gain] a gagné un point par chance avec { $card }
        [loss] a perdu un point par malchance avec { $card }
       *[nothing] a tenté sa chance pour rien avec { $card }
    }
migration-event-rains = a retrouvé de quoi brouter grâce aux pluies
migration-event-river =
    { $count ->
        [0] a fini dans la rivière sans rien perdre
        [1] a fini dans la rivière
       *[2] a perdu un tour dans la rivière
    }
migration-event-night =
    { $word ->
        [points] avait plus de points à la nuit tombée
        [second] a profité de l'égalité à la nuit tombée
       *[square] menait à la nuit tombée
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
migration-describe-used = { $kind } en { $square }, déjà utilisée
migration-describe-square = { $kind } en { $square }
migration-describe-stretch = Dans cette étape : { $squares }.
migration-describe-barred = Impossible : { $options }.
migration-move = { $move } : { $effects }

## Refusals

refusal-card-due = Il faut maintenant tirer une carte : de card 1 à card 6.
refusal-move-due = Il faut maintenant choisir : self ou other, forward ou back.
refusal-must-move = Il existe un coup permis, on ne peut donc pas passer.
refusal-before-start = Personne ne peut reculer au-delà du Départ.
refusal-river-behind = On ne retourne pas dans une rivière déjà franchie.
refusal-overshoot = Cela dépasserait l'Arrivée, qui exige le compte exact.
refusal-needs-points = Un gnou a besoin de 2 points pour franchir une rivière ou pour finir.
refusal-needs-grass = Un gnou doit brouter toute l'herbe de son étape avant de la quitter.
refusal-board-not-text = Le plateau doit être un texte fait des lettres S . G * R F.
refusal-board-long = Ce plateau a { $count } cases, et le maximum est de { $most }. Coupe-le à partir de la case { $most } (le Départ est la case 0).
refusal-board-letter = La case { $square } est « { $letter } », qui ne fait pas partie de S . G * R F (le Départ est la case 0).
refusal-board-start = La case 0 doit être le Départ, S.
refusal-board-finish = La dernière case, { $square }, doit être l'Arrivée, F.
refusal-board-inner = La case { $square } est « { $letter } », mais S ne peut être qu'au début et F à la fin (le Départ est la case 0).
refusal-board-crowded = La case { $square } est trop près de la case { $before } : il faut trois cases entre le Départ, les rivières et l'Arrivée (le Départ est la case 0).
refusal-board-grass = La première étape, jusqu'à la case { $square }, doit avoir au moins deux cases d'herbe, G (le Départ est la case 0).
refusal-nightfall-turns = Le crépuscule demande un nombre pair de tours, de { $least } à { $most }, et « { $name } » n'en est pas un.
