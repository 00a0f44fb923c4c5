# Machine-translated from en.ftl, which has the notes.

## Messages

alerts-switch =
    { $on ->
        [1] Tables ouvertes : oui
       *[0] Tables ouvertes : non
    }
alerts-about = **Sur ce serveur**
    Je peux te prévenir quand une table attend du monde. Je le fais au plus une fois toutes les { $hours } heures.
alerts-offer = Me signaler les tables ouvertes
alert-lobby = 🔔 **{ $player }** a ouvert une partie de { $game } et cherche du monde.
alert-go = Aller à la table
alert-stop = Ne plus me prévenir
