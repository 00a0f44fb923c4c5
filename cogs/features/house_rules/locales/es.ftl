# Machine-translated from en.ftl, which has the notes.

## Messages

switch-rule =
    { $on ->
        [1] { $rule }: sí
       *[0] { $rule }: no
    }
house-rules-title = Reglas caseras de { $game }
house-rules-rated = Una partida con estas reglas puede puntuar.
house-rules-unrated = Una partida con estas reglas no puntúa.
settings-house-rules = **Formato y reglas caseras por defecto**
settings-house-rules-about = Las partidas nuevas empiezan así. Un formato puede puntuar, pero con cualquier otra regla casera no puntúan.
trial = Probar
trial-title = Prueba de juego
trial-length = **Duración:** una partida dura { $turns } turnos de media.
trial-fairness = **Equilibrio:** quien empieza gana el { $first } de las partidas, y quien juega al final, el { $last }.
trial-skill = **Habilidad:** la IA normal gana el { $wins } de las partidas contra la fácil.
trial-percent = { $number } %
trial-seats = { $first } y { $last }
trial-classic = El Clásico da { $figure }. { $verdict }
trial-noise = Cualquier diferencia puede ser casualidad.
trial-shorter = Así es **más corto**.
trial-longer = Así es **más largo**.
trial-first-less = Así, empezar ayuda **menos**.
trial-first-more = Así, empezar ayuda **más**.
trial-skill-less = Así, la habilidad cuenta **menos**.
trial-skill-more = Así, la habilidad cuenta **más**.
trial-unfinished = ⚠️ Abandonadas por largas, y sin contar: { $count } de { $games } partidas.
trial-endless = Terminaron muy pocas partidas para saber cómo se juega así.
trial-method =
    { $seats ->
        [2] La IA jugó { $games } partidas. Las personas juegan de otro modo.
       *[other] La IA jugó { $games } partidas, de { $seats } participantes, y de { $few } en la prueba de habilidad. Las personas juegan de otro modo.
    }
refusal-lab-busy = Hay otra prueba en curso. Inténtalo en un momento.
variants = Variantes
variants-about = Una variante es un conjunto de reglas caseras que puedes compartir o guardar.
variants-back = Atrás
variant-use = Usar una variante
variant-delete = Borrar una ({ $count } de { $most })
variant-save = Guardar como…
variant-help = Un nombre de hasta { $most } caracteres. Sustituye a la variante del mismo nombre.
variant-saved = Guardada como **{ $name }**, para todo este servidor.
variant-deleted = Se borró **{ $name }**. Su código era `{ $code }`.
refusal-variant-name = Un nombre lleva de 1 a { $most } caracteres, y no puede ser solo emojis.
code-about = Este código da las mismas reglas en cualquier servidor:
code-enter = Poner un código
code-help = Pega un código, o un mensaje que lo tenga. Sustituye todas las reglas caseras actuales.
