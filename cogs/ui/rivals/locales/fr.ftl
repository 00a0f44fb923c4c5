rival-add = Ajouter un rival
rival-swap = Faire entrer un rival
refusal-rival-locked = Tu ne peux ajouter qu'un rival que tu as déjà battu.

rival-ticktock-greeting =
    { $number ->
       *[0] « On m'a remontée mardi. Me voilà. »
        [1] « Je suis partie hier, pour être à l'heure. »
        [2] « Rien ne presse. J'ai apporté ma maison. »
    }
rival-ticktock-won = « Oh. C'est fini ? Je m'échauffais à peine. »
rival-ticktock-lost = « Belle course. Pars devant, je te rattrape. »
migration-style-ticktock = Ne pousse que s'il le faut.
choppa-style-ticktock = Ne joue jamais sa carte.

rival-turbo-greeting =
    { $number ->
       *[0] « À vos marques, prêts… pardon, je suis déjà parti. »
        [1] « Les règles ? Dis-les-moi en route. »
        [2] « Ce sont des rayures de course. »
    }
rival-turbo-won = « Premier ! J'ai raté quelque chose en route ? »
rival-turbo-lost = « Mais j'allais si vite ! »
migration-style-turbo = Fonce en avant dès que possible.
choppa-style-turbo = Joue sa carte à la première occasion.

rival-jackpot-greeting =
    { $number ->
       *[0] « J'ai une méthode. Elle s'appelle la chance. »
        [1] « C'est mon jour. Hier aussi. »
        [2] « Je parie une truffe que je gagne. »
    }
rival-jackpot-won = « Ha ! La méthode marche ! »
rival-jackpot-lost = « Quitte ou double ? Je n'ai plus rien. »
migration-style-jackpot = Ne résiste pas à une case chance.
choppa-style-jackpot = Ne résiste pas à un raccourci.

rival-rusty-greeting =
    { $number ->
       *[0] « C'est de l'eau ? Personne n'a parlé d'eau. »
        [1] « Ce grincement ? Juste mes genoux. »
        [2] « C'est un nuage ? Faisons vite. »
    }
rival-rusty-won = « Gagné, et mes boulons sont au sec ! »
rival-rusty-lost = « Bravo. Quelqu'un a une serviette ? »
migration-style-rusty = Évite les rivières à tout prix.
choppa-style-rusty = Évite les pièges à tout prix.

rival-bumper-greeting =
    { $number ->
       *[0] « Livré avec une corne et sans freins. »
        [1] « Après toi. Si, si, mets-toi juste là. »
        [2] « Je ne pousse jamais. J'aide, fermement. »
    }
rival-bumper-won = « Désolé pour les bosses. Enfin, un peu. »
rival-bumper-lost = « C'est donc ça, se faire pousser. »
migration-style-bumper = Adore te pousser en arrière.
choppa-style-bumper = Joue sa carte contre toi dès que possible.

rival-byte-greeting =
    { $number ->
       *[0] « Viens donc. L'eau est excellente. »
        [1] « Ne fais pas attention. Je suis un tronc. »
        [2] « Tu arrives juste pour le déjeuner. »
    }
rival-byte-won = « Un délice. La partie, je veux dire. »
rival-byte-lost = « Ce sont de vraies larmes. D'antigel. »
migration-style-byte = Guette l'occasion de te pousser à l'eau.
choppa-style-byte = Aime garder sa carte pour la fin.

rival-memo-greeting =
    { $number ->
       *[0] « Je me souviens de chaque partie. Ajoutons-en une. »
        [1] « J'ai fait une erreur, une fois. Un lundi. »
        [2] « Prends ton temps. Je prends des notes. »
    }
rival-memo-won = « Comme à la partie 4812. »
rival-memo-lost = « Je ne l'oublierai pas. Je ne peux pas. »
migration-style-memo = Ne fait que de petites erreurs.
choppa-style-memo = Ne fait que de petites erreurs.

rival-radar-greeting =
    { $number ->
       *[0] « De là-haut, je vois toutes les fins. »
        [1] « Il te faudra de la chance. J'ai vérifié. »
        [2] « Montre ton meilleur jeu. Je le reconnaîtrai. »
    }
rival-radar-won = « Je l'ai vu venir de très loin. »
rival-radar-lost = « Pas une erreur, et pourtant tu gagnes. Vole haut. »
migration-style-radar = Joue parfaitement sur tout plateau résolu.
choppa-style-radar = Prend toujours la meilleure chance en vue.
