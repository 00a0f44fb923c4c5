# Machine-translated from en.ftl, which has the notes.

## Commands

command-privacy = confidentialité
command-privacy-about = Consulte, exporte ou efface ce qui est conservé sur toi

## Messages

privacy-title = Tes données
privacy-stored =
    Stampede conserve :
    - ton identifiant Discord, ton nom d'affichage et ta langue, avec chaque partie que tu rejoins ou à laquelle on te défie ;
    - ton identifiant, tant que reste ouverte une table dont on t'a retiré ;
    - le serveur, le salon, les horaires et les coups de chaque partie ;
    - tes victoires et ta place dans la file, avec chaque manche d'une soirée ;
    - ta participation et tes résultats à chaque tournoi et ligue ;
    - tes places sur les podiums, et si tu as un rôle de champion ;
    - les tournois hebdomadaires dont tu veux un rappel ;
    - tes cotes, tes résultats et ta précision sur chaque serveur ;
    - tes réponses, tes scores, ta série et ta cote aux énigmes, et l'heure de ton rappel ;
    - tes badges ;
    - tes étoiles et tes derniers essais du Voyage ;
    - ta recherche, ta cote, tes blocages et tes parties abandonnées contre des inconnus ;
    - tes choix de notifications.

    Il ne lit pas les messages. Les données d'un serveur sont supprimées 30 jours après que le bot en a été retiré.
privacy-export = Exporter mes données
privacy-erase = Effacer mes données
privacy-policy = Politique de confidentialité
privacy-exported = Voici tout ce qui est conservé sur toi. Les parties en cours n'y sont pas, car elles contiennent des secrets.
privacy-export-waits = L'export de quelqu'un d'autre est en cours. Le tien apparaîtra ici quand viendra son tour.
privacy-export-goes-on = Tes données ne tiennent pas dans un seul fichier. En voici une partie, et la suite arrive.
refusal-export-under-way = Ton export est déjà en route. Inutile d'appuyer de nouveau.
refusal-exports-busy = Trop d'exports sont en attente. Réessaie dans une minute.
privacy-confirm = Effacer tes données, sur tous les serveurs ? Tu quittes toutes tes parties, perds tes cotes et deviens anonyme dans l'historique des autres. Les messages déjà publiés sur Discord gardent ton nom, sauf les podiums. C'est irréversible.
privacy-erased = Tes données ont été effacées. Les messages déjà publiés sur Discord ne changent pas, sauf les podiums.
