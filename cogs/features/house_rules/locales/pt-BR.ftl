# Machine-translated from en.ftl, which has the notes.

## Messages

switch-rule =
    { $on ->
        [1] { $rule }: sim
       *[0] { $rule }: não
    }
house-rules-title = Regras da casa de { $game }
house-rules-rated = Uma partida com estas regras pode ser ranqueada.
house-rules-unrated = Uma partida com estas regras não é ranqueada.
settings-house-rules = **Formato e regras da casa padrão**
settings-house-rules-about = As novas partidas começam assim. Um formato pode ser ranqueado, mas qualquer outra regra da casa torna as partidas não ranqueadas.
trial = Testar
trial-title = Teste de jogo
trial-length = **Duração:** uma partida dura { $turns } turnos em média.
trial-fairness = **Equilíbrio:** quem começa vence { $first } das partidas, e quem joga por último, { $last }.
trial-skill = **Habilidade:** a IA normal vence { $wins } das partidas contra a fácil.
trial-percent = { $number }%
trial-seats = { $first } e { $last }
trial-classic = O Clássico dá { $figure }. { $verdict }
trial-noise = Qualquer diferença pode ser acaso.
trial-shorter = Assim fica **mais curto**.
trial-longer = Assim fica **mais longo**.
trial-first-less = Assim, começar ajuda **menos**.
trial-first-more = Assim, começar ajuda **mais**.
trial-skill-less = Assim, a habilidade conta **menos**.
trial-skill-more = Assim, a habilidade conta **mais**.
trial-unfinished = ⚠️ Abandonadas por demora, e não contadas: { $count } de { $games } partidas.
trial-endless = Poucas partidas terminaram para dizer como fica o jogo.
trial-method =
    { $seats ->
        [2] A IA jogou { $games } partidas. Pessoas jogam de outro jeito.
       *[other] A IA jogou { $games } partidas, com { $seats } participantes, e com { $few } no teste de habilidade. Pessoas jogam de outro jeito.
    }
refusal-lab-busy = Outro teste ainda está rodando. Tente de novo daqui a pouco.
variants = Variantes
variants-about = Uma variante é um conjunto de regras da casa que você pode compartilhar ou salvar.
variants-back = Voltar
variant-use = Usar uma variante
variant-delete = Apagar uma ({ $count } de { $most })
variant-save = Salvar como…
variant-help = Um nome de até { $most } caracteres. Substitui a variante de mesmo nome.
variant-saved = Salva como **{ $name }**, para todo este servidor.
variant-deleted = **{ $name }** foi apagada. O código era `{ $code }`.
refusal-variant-name = Um nome tem de 1 a { $most } caracteres, e não pode ser só emojis.
code-about = Este código dá as mesmas regras em qualquer servidor:
code-enter = Digitar um código
code-help = Cole um código, ou uma mensagem que tenha um. Ele substitui todas as regras da casa atuais.
