## Messages

notices-switch =
    { $on ->
        [1] Tables ouvertes : oui
       *[0] Tables ouvertes : non
    }
notices-about = Sur ce serveur, je peux te prévenir quand une table attend du monde : au plus une fois toutes les { $hours } heures.
notices-offer = Me signaler les tables ouvertes
notice-lobby = 🔔 **{ $player }** a ouvert une partie de { $game } et cherche du monde.
notice-go = Aller à la table
notice-stop = Ne plus me prévenir
