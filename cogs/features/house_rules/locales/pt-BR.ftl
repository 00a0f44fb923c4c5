# Machine-translated from en.ftl, which has the notes.

## Messages

switch-rule =
    { $on ->
        [1] { $rule }: sim
       *[0] { $rule }: não
    }
settings-house-rules = **Formato e regras da casa padrão**
explain = Explicar
trial = Testar
trial-title = Teste de jogo
trial-length = **Duração:** { $turns } jogadas em média.
trial-fairness = **Equilíbrio:** quem joga primeiro vence { $first }; quem joga por último, { $last }.
trial-skill = **Habilidade:** a IA normal vence { $wins } contra a fácil.
trial-percent = { $number }%
trial-seats = { $first } e { $last }
trial-classic = Clássico: { $figure }. { $verdict }
trial-noise = A diferença pode ser acaso.
trial-shorter = Assim fica **mais curto**.
trial-longer = Assim fica **mais longo**.
trial-first-less = Assim, começar ajuda **menos**.
trial-first-more = Assim, começar ajuda **mais**.
trial-skill-less = Assim, a habilidade conta **menos**.
trial-skill-more = Assim, a habilidade conta **mais**.
trial-unfinished = ⚠️ Abandonadas por demora, e não contadas: { $count } de { $games } partidas.
trial-endless = Poucas partidas terminaram para dizer como fica o jogo.
trial-method = Com base em { $games } partidas entre IAs, com { $seats } lugares ({ $few } para a habilidade). Pessoas jogam diferente.
refusal-lab-busy = Outro teste ainda está rodando. Tente de novo daqui a pouco.
variants = Variantes
variants-back = Voltar
variant-use = Usar uma variante
variant-delete = Apagar uma ({ $count } de { $most })
variant-save = Salvar como…
variant-help = Um nome de até { $most } caracteres. Substitui a variante de mesmo nome.
variant-saved = Salva como **{ $name }**, para todo este servidor.
variant-deleted = **{ $name }** foi apagada. O código era `{ $code }`.
refusal-variant-name = Um nome tem de 1 a { $most } caracteres, e não pode ser só emojis.
code-about = Este código dá estas regras em qualquer servidor.
code-enter = Digitar um código
code-help = Cole o código de uma variante. Ele substitui todas as regras da casa atuais.
