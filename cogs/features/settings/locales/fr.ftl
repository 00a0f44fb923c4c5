# Machine-translated from en.ftl, which has the notes.

## Commands

command-settings = paramètres
command-settings-about = Règle le programme, les salons, les règles maison et la langue de ce serveur
command-notifications = notifications
command-notifications-about = Choisis ce que je peux t'envoyer

## Messages

settings-title = Paramètres du serveur
settings-pitch = Règle une fois les rendez-vous réguliers, et je m'en occupe.
settings-games = **Où et comment on joue**
settings-page-channels = Salons
settings-page-times = Durée des tours
settings-page-looks = Langue et plateaux
settings-back = Retour aux paramètres
settings-note = Chaque changement est enregistré aussitôt, et vaut pour les nouvelles parties.
settings-channels = **Où l'on peut jouer**
    -# Un salon inclut ses fils, et une catégorie ses salons.
settings-channels-deleted = Tous les salons choisis ont été supprimés : on peut donc jouer partout.
settings-time = **Temps pour un tour**
    -# Une partie en direct se joue d'une traite, une lente sur des jours. L'hôte peut choisir.
settings-language-about = **Langue des messages publics**
    -# Elle vaut pour les plateaux et tout ce que tout le monde voit. Les réponses privées suivent la langue Discord de chacun.
settings-anywhere = Tous les salons
settings-pace-live = Par défaut : en direct
settings-pace-slow = Par défaut : lent
settings-live-seconds = Un tour en direct : { $time }
settings-slow-seconds = Un tour lent : { $time }
settings-language-auto = La langue du serveur
settings-tiles-about = **Plateaux**
    -# Sans les dessins de Stampede, les plateaux sont faits d'emojis ordinaires.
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
schedule-title = Programme
schedule-back = Retour au programme
schedule-set-up = Configurer
schedule-change = Modifier
schedule-zone = Fuseau horaire
schedule-zone-now = { $city }, où il est maintenant { $clock }.
schedule-no-zone = Les heures sont en UTC tant que tu n'as pas indiqué ta ville.
schedule-set-zone = Indiquer ta ville
schedule-city = Écris une grande ville proche, comme Paris ou Montréal.
schedule-which-zone = Cela correspond à plusieurs fuseaux horaires. Lequel est à ton heure ?
schedule-optional = Tu peux donner d'autres permissions à mon rôle, sans obligation.
prefer-title = Notifications
prefer-note = **Sur tous les serveurs**
prefer-card-dms-about = Je peux t'envoyer ta carte secrète en MP. « Ma carte », sur le plateau, la montre toujours aussi.
prefer-pings-about = Je peux te prévenir quand une partie t'attend, par exemple pour un défi ou ton tour dans une partie lente.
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
refusal-channels-out-of-sight = Sur ce serveur, on ne peut jouer que dans des salons que toi ou moi ne voyons pas. Demande à qui gère le serveur de changer cela.
