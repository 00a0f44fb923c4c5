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
preset-nightfall-40 = 40
preset-nightfall-60 = 60
preset-nightfall-100 = 100
type-nightfall = Tours avant la nuit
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
    Une coche ✅ marque les cases d'herbe et de chance qu'un gnou a déjà utilisées.
migration-rulings =
    - L'As est la carte la plus faible, et on tire à nouveau en cas d'égalité à l'ouverture. Le tracé du plateau est le nôtre.
    - Une étape va jusqu'à la rivière suivante, ou jusqu'à l'Arrivée. Pour la quitter, il faut 2 points et toute son herbe. Les points ne se dépensent pas et ne descendent jamais sous 0.
    - On ne retourne pas dans une rivière déjà franchie, même si on te pousse.
    - Tu dois jouer, même si cela fait gagner ton adversaire. Sans coup permis, tu passes.
    - Les rivières ne se cumulent pas : pendant que ton adversaire joue deux fois, te repousser dans une rivière n'ajoute rien.
    - Les pluies : si tu as moins de 2 points et que chaque 🌿 et ⭐ de ton étape a servi, ces cases se renouvellent toutes.
    - Si tu quittes la partie, ton adversaire gagne.
migration-credit = Migration vient du wiki du cours Game Design Concepts ; on ignore qui l'a créé.
migration-legend = 🌿 +1 · ⭐ +1, 0 ou −1 · 🌊 l'adversaire joue deux fois
migration-winner = { $player } remporte la migration !
migration-night-winner =
    La nuit tombe : { $player } { $word ->
        [points] gagne aux points !
        [second] gagne à égalité, n'ayant pas commencé !
       *[square] est en tête et gagne !
    }
migration-countdown =
    🌙 **{ $count ->
        [one] Dernier tour
       *[other] Encore { $count } tours
    }** · { $player } { $word ->
        [points] mène aux points
        [second] mène (n'a pas commencé)
       *[square] mène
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
migration-prompt = bouge de { $count } (carte : { $card })
migration-moves-twice = Joue deux fois, grâce à la rivière.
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
migration-other-forward-short = { $player } +{ $count }
migration-other-back = Reculer { $player } de { $count }
migration-other-back-short = { $player } −{ $count }
migration-pass = Passer
migration-onto-grass = brouter
migration-onto-wild = chance
migration-onto-river =
    { $whose ->
        [self] Rivière ! { $move }
       *[other] { $move } : rivière
    }
migration-onto-finish =
    { $whose ->
        [self] Victoire ! { $move }
       *[other] Tu perds ! { $move }
    }
migration-why-before-start = { $player } ne peut pas reculer au-delà du Départ.
migration-why-river-behind = { $player } ne peut pas retourner à la rivière.
migration-why-overshoot = { $player } dépasserait l'Arrivée.
migration-why-needs-points = { $player } a besoin de 2 points pour aller si loin.
migration-why-needs-grass = { $player } doit d'abord brouter toute l'herbe.
migration-event-cut = tire { $card } à l'ouverture
migration-event-tied = Égalité : on tire à nouveau
migration-event-drew = tire { $count } ({ $card })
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
        [0] retombe dans la rivière, sans autre coût
        [1] tombe dans la rivière : l'adversaire joue une fois
       *[2] tombe dans la rivière : l'adversaire joue deux fois
    }
migration-event-night =
    { $word ->
        [points] est sur la même case quand la nuit tombe, avec plus de points
        [second] est à égalité parfaite quand la nuit tombe, et n'a pas commencé
       *[square] est en tête quand la nuit tombe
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
migration-used = utilisée
migration-move = { $move } : { $effects }
migration-crosses = franchir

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
