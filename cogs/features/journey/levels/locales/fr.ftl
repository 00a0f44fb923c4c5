journey-region-grasslands = Les Prairies

journey-first-grass = Première herbe
journey-first-grass-about = Broute les deux 🌿, puis arrive pile sur 🏁.
journey-first-grass-feat = Fais reculer Ticktock deux fois, et gagne

journey-turn-back = Demi-tour
journey-turn-back-about = Tu y es presque, mais tu as sauté une 🌿 et dois retourner la brouter.
journey-turn-back-feat = Gagne sans choisir de pousser

journey-green-patch = Le coin vert
journey-green-patch-about = Reste près des trois 🌿, et presque chaque carte te nourrira.
journey-green-patch-feat = Broute les trois 🌿 de gauche à droite, et gagne

journey-keep-away = Pas touche
journey-keep-away-about = Turbo a dépassé une 🌿 et doit revenir, alors pousse dès que ça se rapproche.
journey-keep-away-feat = Gagne avec au moins 5 cases d'avance

journey-last-bite = La dernière bouchée
journey-last-bite-about = La seconde 🌿 pousse juste avant 🏁, et personne ne finit sans elle.
journey-last-bite-feat = Fais avancer Turbo 3 fois, et gagne

journey-long-meadow = Le grand pré
journey-long-meadow-about = Ici, deux points ne suffisent pas, car il faut brouter les quatre 🌿.
journey-long-meadow-feat = Gagne avec une seule case d'avance

journey-region-rivers = Les Rivières

journey-first-river = Première rivière
journey-first-river-about = Pousse Jackpot dans la 🌊, et tu joues deux fois de suite.
journey-first-river-feat = Pousse Jackpot deux fois dans la 🌊, et gagne

journey-splash = Plouf !
journey-splash-about = Qui attend juste avant une 🌊 risque d'y tomber, alors ne traîne pas.
journey-splash-feat = Gagne sans te mouiller

journey-riverbank = La berge
journey-riverbank-about = Toute l'herbe 🌿 pousse sur la berge, à un pas de la 🌊.
journey-riverbank-feat = Gagne sans choisir de pousser Rusty dans la 🌊

journey-far-bank = L'autre rive
journey-far-bank-about = Il faut aussi brouter la 🌿 après la rivière, et tu peux pousser Rusty au-delà.
journey-far-bank-feat = Gagne sans choisir de faire reculer Rusty

journey-no-way-back = Sans retour
journey-no-way-back-about = Rusty a franchi la première 🌊 pour de bon, alors rattrape ton retard à la seconde.
journey-no-way-back-feat = Gagne avant que Rusty passe la deuxième 🌊

journey-delta = Le delta
journey-delta-about = Trois 🌊 t'attendent, et Bumper ne peut pas te faire repasser celles que tu as franchies.
journey-delta-feat = Saute exprès dans une 🌊, et gagne quand même

journey-region-wilds = Terres sauvages

journey-thorns = Les épines
journey-thorns-about = Les 🌿 te donnent juste assez de points, et une ⭐ peut t'en retirer un.
journey-thorns-feat = Gagne sans choisir d'aller sur une ⭐ intacte

journey-bad-gift = Cadeau empoisonné
journey-bad-gift-about = Bumper n'a aucun point en trop, alors une ⭐ peut lui coûter plus cher qu'un recul.
journey-bad-gift-feat = Pousse Bumper deux fois sur une ⭐ intacte, et gagne

journey-hungry = La faim
journey-hungry-about = Il vous manque un point à chacun, et cette fois seule une ⭐ peut le donner.
journey-hungry-feat = Gagne sans choisir de reculer

journey-the-rains = Les pluies
journey-the-rains-about = Tu n'as aucun point, mais broute la dernière 🌿 et les pluies la feront repousser.
journey-the-rains-feat = Gagne sans choisir d'aller sur une ⭐ intacte

journey-feast = Le festin
journey-feast-about = Ici, la 🌿 ne manque pas, alors pour une fois tu peux tenter une ⭐.
journey-feast-feat = Va de toi-même sur les deux ⭐, et gagne

journey-crocodile-creek = Gué des crocodiles
journey-crocodile-creek-about = Perds un point entre les deux 🌊, et tu restes sur le terrain de chasse de Byte.
journey-crocodile-creek-feat = Pousse Byte 3 fois dans une 🌊, et gagne

journey-region-night = La Nuit

journey-dusk = Le soir tombe
journey-dusk-about = Inutile d'atteindre 🏁, car qui est en tête à la tombée de la nuit gagne.
journey-dusk-feat = Gagne sans choisir de faire reculer Memo

journey-by-a-whisker = D'un cheveu
journey-by-a-whisker-about = Le temps manque pour traverser, et en cas d'égalité les points décident.
journey-by-a-whisker-feat = Gagne avec une case d'avance au plus

journey-hold-the-lead = Garde la tête
journey-hold-the-lead-about = Tu mènes à 16 tours de la nuit, et chaque 🌊 franchie protège ton avance.
journey-hold-the-lead-feat = Passe encore deux 🌊, et gagne

journey-home-by-dark = Avant la nuit
journey-home-by-dark-about = Cette piste est assez courte pour finir, alors choisis entre courir et attendre la nuit.
journey-home-by-dark-feat = Atteins 🏁 avant la nuit

journey-last-light = Dernière lueur
journey-last-light-about = Radar mène et ne se trompe jamais, mais chaque chute dans une 🌊 lui vole un des derniers tours.
journey-last-light-feat = Pousse Radar deux fois dans une 🌊, et gagne

journey-great-migration = La grande migration
journey-great-migration-about = L'herbe, les rivières, la chance et la nuit te séparent d'une victoire sur Radar.
journey-great-migration-feat = Atteins 🏁 avant la nuit
