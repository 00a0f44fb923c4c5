# Machine-translated from en.ftl, which has the notes.

## Messages

switch-rule =
    { $on ->
        [1] { $rule }: sí
       *[0] { $rule }: no
    }
settings-house-rules = **Formato y reglas caseras por defecto**
explain = Explicar
trial = Probar
trial-title = Prueba de juego
trial-length = **Duración:** { $turns } turnos de media.
trial-fairness = **Equidad:** quien mueve primero gana el { $first }; quien mueve al final, el { $last }.
trial-skill = **Habilidad:** la IA normal gana el { $wins } contra la fácil.
trial-percent = { $number } %
trial-seats = { $first } y { $last }
trial-classic = Clásico: { $figure }. { $verdict }
trial-noise = La diferencia puede ser azar.
trial-shorter = Así es **más corto**.
trial-longer = Así es **más largo**.
trial-first-less = Así, empezar ayuda **menos**.
trial-first-more = Así, empezar ayuda **más**.
trial-skill-less = Así, la habilidad cuenta **menos**.
trial-skill-more = Así, la habilidad cuenta **más**.
trial-unfinished = ⚠️ Abandonadas por largas, y sin contar: { $count } de { $games } partidas.
trial-endless = Terminaron muy pocas partidas para saber cómo se juega así.
trial-method = Según { $games } partidas entre IA, con { $seats } plazas ({ $few } para la habilidad). Las personas juegan distinto.
refusal-lab-busy = Hay otra prueba en curso. Inténtalo en un momento.
variants = Variantes
variants-back = Atrás
variant-use = Usar una variante
variant-delete = Borrar una ({ $count } de { $most })
variant-save = Guardar como…
variant-help = Un nombre de hasta { $most } caracteres. Sustituye a la variante del mismo nombre.
variant-saved = Guardada como **{ $name }**, para todo este servidor.
variant-deleted = Se borró **{ $name }**. Su código era `{ $code }`.
refusal-variant-name = Un nombre lleva de 1 a { $most } caracteres, y no puede ser solo emojis.
code-about = Este código da estas reglas en cualquier servidor.
code-enter = Poner un código
code-help = Pega el código de una variante. Sustituye todas las reglas caseras actuales.
