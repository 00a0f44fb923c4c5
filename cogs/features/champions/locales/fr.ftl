podium-heading = Le podium : { $game }
podium-of-tournament = Tournoi
podium-of-league = Saison de ligue
podium-score = { $points } pour { $record }
podium-others = et { $count } de plus
podium-crown = Qui gagne porte la couronne jusqu'au prochain podium de ce jeu.
podium-picture = Un podium.
podium-step = Place { $place } : { $player }.

title-now = Porte la couronne de { $game }
title-of-month =
    { $count ->
        [one] A gagné **{ $count }** mois de { $game }
       *[other] A gagné **{ $count }** mois de { $game }
    }
title-of-tournament =
    { $count ->
        [one] A gagné **{ $count }** tournoi de { $game }
       *[other] A gagné **{ $count }** tournois de { $game }
    }
title-of-league =
    { $count ->
        [one] A gagné **{ $count }** ligue de { $game }
       *[other] A gagné **{ $count }** ligues de { $game }
    }

champions-title = Champions
champions-rule = Le champion d'un jeu est la personne qui en a gagné ici le dernier mois, tournoi ou saison de ligue. Elle porte une couronne sur les plateaux.
champions-channel-about = Où dois-je publier le podium de chaque mois ?
champions-no-channel = Nulle part
champions-months-posted = Le podium de chaque mois est publié dans { $channel }.
champions-months-unposted = Je peux publier le podium de chaque mois.
champions-channel-deleted = Le salon du podium du mois a été supprimé. Choisis-en un autre.
champions-channel-lacks = Pour publier le podium du mois, il me faut ces permissions dans son salon : { $permissions }.
champions-no-pictures = Avec « Joindre des fichiers » dans ce salon, le podium aurait une image.
champions-role-about = Quel rôle dois-je passer d'un champion au suivant ? Il ne doit avoir aucune permission.
champions-role-wanted = Avec la permission « Gérer les rôles », je pourrais passer un rôle d'un champion au suivant.
champions-role-would-add = Je passerais un rôle d'un champion au suivant.
champions-role-held = Les champions reçoivent { $role }.
champions-no-role = Aucun rôle
champions-make-role = Créer un nouveau rôle
champions-role-name = Champion
champions-audit = Le rôle du champion
champions-left =
    { $count ->
        [one] { $player } a quitté le serveur, je n'ai donc pas pu lui donner le rôle.
       *[other] { $player } ont quitté le serveur, je n'ai donc pas pu leur donner le rôle.
    }
champions-still-holding = Un ancien champion a encore le rôle. Pour le retirer, il me faut « Gérer les rôles » et un rôle plus élevé.
refusal-champions-channel = Je ne peux pas publier dans { $channel }. Il m'y faut ces permissions : { $permissions }.
refusal-champions-no-server = Discord ne me montre pas ce serveur pour le moment. Réessaie plus tard.
refusal-role-no-permission = Je ne peux pas donner le rôle sans la permission « Gérer les rôles ».
refusal-role-deleted = Le rôle a été supprimé. Choisis-en un autre, ou laisse-moi en créer un nouveau.
refusal-role-not-givable = C'est Discord qui décide qui a ce rôle. Choisis-en un autre.
refusal-role-too-high = Je ne peux donner que des rôles situés sous le mien. Place le mien plus haut dans la liste des rôles du serveur.
refusal-role-powers = Le rôle a des permissions, je ne le donnerai donc pas. Retire-les toutes, ou laisse-moi créer un nouveau rôle.
refusal-role-overwrites = Un salon a ses propres permissions pour ce rôle, je ne le donnerai donc pas. Retire-les, ou laisse-moi créer un nouveau rôle.
refusal-role-unseen = Certains salons me sont cachés, je ne peux donc pas vérifier que le rôle ne les ouvre pas. Laisse-moi plutôt créer un nouveau rôle.
refusal-role-not-yours = Seule une personne qui pourrait donner le rôle à la main peut le choisir. Il te faut « Gérer les rôles » et un rôle plus élevé.
refusal-role-not-made = Discord n'a pas créé le rôle. Si le serveur n'en a pas déjà trop, réessaie plus tard.
