journey-region-jungle = La Jungle

journey-two-dice = Deux dés
journey-two-dice-about = Garde un de tes deux dés, et souviens-toi qu'un petit pas vaut souvent mieux qu'un piège.
journey-two-dice-feat = Gagne sans tomber dans un piège

journey-stepping-stones = De pierre en pierre
journey-stepping-stones-about = Entre Percées et Replis, le plus petit dé mène souvent plus loin.
journey-stepping-stones-feat = Cache-toi exprès en gardant un 6, et gagne quand même

journey-shortcut = Le raccourci
journey-shortcut-about = Le tunnel marche dans les deux sens, alors vise la première entrée et évite la seconde.
journey-shortcut-feat = Gagne sans choisir le raccourci

journey-decoy = Le leurre
journey-decoy-about = Ton Leurre te fait avancer de 3 à la place des dés, alors garde-le pour un mauvais lancer.
journey-decoy-feat = Monte dans le Choppa grâce à ton Leurre

journey-the-swamp = Le marais
journey-the-swamp-about = Aucun dé ne franchit cette boue, mais le Repos te fait avancer de 9 au tour suivant.
journey-the-swamp-feat = Gagne sans tomber dans un piège

journey-soft-landing = Tout en douceur
journey-soft-landing-about = Ici, il faut tomber pile sur le Choppa, et ton Leurre est un 3 assuré.
journey-soft-landing-feat = Gagne sans jouer ta carte

journey-region-hunt = La Traque

journey-friendly-fire = Tir ami
journey-friendly-fire-about = Le Tir de couverture t'avance de 5 et Rusty de 2, alors attends que ce ne soit pas un cadeau.
journey-friendly-fire-feat = Envoie Rusty dans un piège avec ta carte, et gagne

journey-down-the-hole = Dans le trou
journey-down-the-hole-about = Ta Grenade fait reculer Bumper de 2, ce qui fait le plus mal juste après la sortie du tunnel.
journey-down-the-hole-feat = Renvoie Bumper par le tunnel avec ta Grenade, et gagne

journey-predator = Le Predator
journey-predator-about = Le Predator avance de 3 cases par manche, et ta Grenade fait passer un tour à un rival.
journey-predator-feat = Gagne après que le Predator a attrapé un rival

journey-full-pockets = Les poches pleines
journey-full-pockets-about = Chaque carte jouée est remplacée, alors inutile de trop la garder.
journey-full-pockets-feat = Joue 3 cartes, et gagne

journey-last-call = Dernier appel
journey-last-call-about = La dernière manche se joue jusqu'au bout, et qui embarque avec le plus de pas en trop gagne.
journey-last-call-feat = Gagne avec au moins 3 pas en trop

journey-to-da-choppa = Get to da Choppa!
journey-to-da-choppa-about = Le Predator arrive dans deux manches, et tu as une seule Grenade pour tes deux meilleurs rivaux.
journey-to-da-choppa-feat = Envoie un rival dans un piège avec ta Grenade, et gagne
