# Machine-translated from en.ftl, which has the notes.

## Messages

badges = Badges
badges-own = Tes badges
badges-of = Badges de { $player }
badges-to-earn = Encore à obtenir
badges-none = Pas encore de badge dans ce jeu.
badges-which-games = Les parties contre l'IA comptent aussi. Celles sur un autre plateau ou avec d'autres tuiles ne comptent pas, pas plus qu'une victoire par abandon.
badges-count =
    { $count ->
        [one] **{ $count }** badge
       *[other] **{ $count }** badges
    }
badges-new =
    { $count ->
        [one] Nouveau badge pour { $player } :
       *[other] Nouveaux badges pour { $player } :
    } { $badges }.
badges-new-own =
    { $count ->
        [one] Nouveau badge :
       *[other] Nouveaux badges :
    } { $badges }.

## The badges

badge-comeback = Remontée
badge-comeback-about = Gagne après que tes chances sont tombées sous 10 %.
badge-rollercoaster = Montagnes russes
badge-rollercoaster-about = Gagne après que tes chances sont passées de plus de 75 % à moins de 25 %.
badge-steady = Pied sûr
badge-steady-about = Gagne sans conseils et sans aucun coup qui te coûte 2 % ou plus.
badge-flawless = Sans faute
badge-flawless-about = Joue toute une partie sans conseils et sans erreur.
badge-giant-slayer = Tombeur de géant
badge-giant-slayer-about = Bats l'IA difficile sans conseils.
badge-crocodile = Crocodile
badge-crocodile-about = Pousse six fois ton adversaire dans une rivière, et gagne.
badge-soaked = Trempé
badge-soaked-about = Gagne après six chutes dans une rivière.
badge-rain-dancer = Danse de la pluie
badge-rain-dancer-about = Gagne après que les pluies sont venues deux fois pour toi.
badge-lucky-hooves = Sabots chanceux
badge-lucky-hooves-about = Gagne un point sur trois cases chance de suite.
badge-photo-finish = Photo-finish
badge-photo-finish-about = Atteins l'Arrivée quand il ne manque qu'une case à ton adversaire.
badge-dust = Nuage de poussière
badge-dust-about = Atteins l'Arrivée avant que ton adversaire ait franchi la deuxième rivière.
badge-last-light = Dernière lueur
badge-last-light-about = En Crépuscule, prends la tête au tout dernier tour.
badge-last-to-first = Parti de loin
badge-last-to-first-about = Gagne depuis la dernière place, avec 12 cases de retard ou plus.
badge-wrong-way = À contresens
badge-wrong-way-about = Gagne après un retour en arrière par le tunnel.
badge-muddy-boots = Bottes crottées
badge-muddy-boots-about = Gagne après être tombé trois fois dans un piège.
badge-hide-and-seek = Cache-cache
badge-hide-and-seek-about = Gagne après avoir dû te cacher trois fois.
badge-friendly-fire = Tir ami
badge-friendly-fire-about = Renvoie quelqu'un en arrière par le tunnel avec ta carte.
badge-one-seat = Une seule place
badge-one-seat-about = Gagne une course à huit ou plus.
badge-dead-heat = Ex æquo
badge-dead-heat-about = En Commando, gagne au dé après une égalité.
badge-close-shave = Échappée belle
badge-close-shave-about = Gagne après avoir eu le Predator, une règle maison, à trois cases ou moins.
