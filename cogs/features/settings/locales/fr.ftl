# Machine-translated from en.ftl, which has the notes.

## Commands

command-settings = paramètres
command-settings-about = Règle les salons, le rythme, les règles maison et la langue de ce serveur
command-notifications = notifications
command-notifications-about = Choisis ce que je peux t'envoyer

## Messages

settings-title = Paramètres du serveur
settings-note = Chaque changement est enregistré aussitôt, et vaut pour les parties ouvertes à partir de maintenant.
settings-channels = **Où l'on peut jouer**
settings-anywhere = Tous les salons
settings-pace-live = Rythme par défaut : en direct
settings-pace-slow = Rythme par défaut : lent
settings-live-seconds = Un tour en direct : { $time }
settings-slow-seconds = Un tour lent : { $time }
settings-language-auto = Langue : celle du serveur
settings-language = Langue : { $language }
settings-threads =
    { $on ->
        [1] Toujours dans un fil : oui
       *[0] Toujours dans un fil : non
    }
settings-tiles =
    { $on ->
        [1] Dessins de Stampede : oui
       *[0] Dessins de Stampede : non
    }
prefer-title = Notifications
prefer-note = Ces choix valent sur tous les serveurs. Ma carte, sur le plateau, montre toujours ta carte.
prefer-card-dms =
    { $on ->
        [1] Carte en MP : oui
       *[0] Carte en MP : non
    }
prefer-pings =
    { $on ->
        [1] Rappels : oui
       *[0] Rappels : non
    }
