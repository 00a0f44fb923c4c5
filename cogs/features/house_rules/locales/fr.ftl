# Machine-translated from en.ftl, which has the notes.

## Messages

switch-rule =
    { $on ->
        [1] { $rule } : oui
       *[0] { $rule } : non
    }
house-rules-title = Règles maison de { $game }
house-rules-rated = Une partie avec ces règles peut être classée.
house-rules-unrated = Une partie avec ces règles n'est pas classée.
settings-house-rules = **Format et règles maison par défaut**
settings-house-rules-about = Les nouvelles parties commencent ainsi. Un format peut être classé, mais toute autre règle maison rend les parties non classées.
trial = Tester
trial-title = Test de jeu
trial-length = **Durée :** une partie dure { $turns } tours en moyenne.
trial-fairness = **Équité :** qui joue en premier gagne { $first } des parties, et qui joue en dernier { $last }.
trial-skill = **Adresse :** l'IA normale gagne { $wins } des parties contre l'IA facile.
trial-percent = { $number } %
trial-seats = { $first } et { $last }
trial-classic = Le Classique donne { $figure }. { $verdict }
trial-noise = Un écart peut être dû au hasard.
trial-shorter = Ici, c'est **plus court**.
trial-longer = Ici, c'est **plus long**.
trial-first-less = Ici, commencer aide **moins**.
trial-first-more = Ici, commencer aide **plus**.
trial-skill-less = Ici, le talent compte **moins**.
trial-skill-more = Ici, le talent compte **plus**.
trial-unfinished = ⚠️ Abandonnées car trop longues, et non comptées : { $count } sur { $games } parties.
trial-endless = Trop peu de parties sont allées au bout pour conclure.
trial-method =
    { $seats ->
        [2] L'IA a joué { $games } parties. Les humains jouent autrement.
       *[other] L'IA a joué { $games } parties, à { $seats }, et à { $few } pour tester l'adresse. Les humains jouent autrement.
    }
refusal-lab-busy = Un autre test est en cours. Réessaie dans un instant.
variants = Variantes
variants-about = Une variante est un ensemble de règles maison que tu peux partager ou enregistrer.
variants-back = Retour
variant-use = Choisir une variante
variant-delete = Supprimer ({ $count } sur { $most })
variant-save = Enregistrer sous…
variant-help = Un nom de { $most } caractères au plus. Il remplace la variante du même nom.
variant-saved = Enregistrée sous **{ $name }**, pour tout ce serveur.
variant-deleted = **{ $name }** est supprimée. Son code était `{ $code }`.
refusal-variant-name = Un nom compte de 1 à { $most } caractères, et pas seulement des émojis.
code-about = Ce code donne les mêmes règles sur n'importe quel serveur :
code-enter = Saisir un code
code-help = Colle un code, ou un message qui en contient un. Il remplace toutes les règles maison.
