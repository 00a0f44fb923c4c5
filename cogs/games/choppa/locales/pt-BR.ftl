# Machine-translated from en.ftl, which has the notes.

command-choice-choppa = Get to da Choppa!
command-choice-commando = Comando (Get to da Choppa!)
game-choppa = Get to da Choppa!

## Pieces

piece-fox = Raposa
piece-frog = Sapo
piece-panda = Panda
piece-tiger = Tigre
piece-owl = Coruja
piece-octopus = Polvo
piece-unicorn = Unicórnio
piece-monkey = Mico
piece-penguin = Pinguim
piece-crab = Caranguejo
piece-bee = Abelha
piece-koala = Coala
piece-pig = Porquinho
piece-whale = Baleia
piece-rabbit = Coelho
piece-dragon = Dragão

## House rules

preset-tiles-classic = Clássico
preset-tiles-wild = Mais selvagem
type-tiles = Suas próprias peças
type-tiles-help = Por exemplo, “3 Avanço” ou “sem Túnel”. Se você não listar Selva, ela completa as 24.
rule-tiles = Outras peças
rule-exact-landing = Chegada exata
rule-exact-landing-effect = Você precisa parar exatamente no Choppa. Se sobrarem passos, fica onde está.
rule-new-cards = Cartas novas
rule-new-cards-effect = A carta que você joga volta para o baralho, e você compra outra.
rule-predator = Predador
rule-predator-effect = Após 4 rodadas o Predador está na Largada, e anda 3 casas no fim de cada rodada. Quem ele alcança sai do jogo, a menos que lidere.
rule-two-dice = Dois dados
rule-two-dice-effect = Dois dados são rolados no início do seu turno. Escolha um, ou jogue sua carta em vez dos dois.
rule-last-call = Última chamada
rule-last-call-effect = Quando alguém embarca no Choppa, a rodada vai até o fim. Vence quem tiver mais passos de sobra; no empate, o dado decide.
rule-strong-cards = Cartas fortes
rule-strong-cards-effect = Toda carta faz você avançar 5, e o Descanso 9. A Granada faz o alvo voltar 2, em vez de perder um turno.
format-commando = Comando
choppa-classic-pitch = As regras originais: um dado, e vence quem chegar primeiro ao Choppa.
choppa-commando-pitch = Escolha um de dois dados, com cartas fortes e turnos iguais para todos.

## Playing

choppa-quick-set-up =
    { $on ->
        [1] Trilha automática: sim
       *[0] Trilha automática: não
    }
choppa-quick-set-up-about = Com a trilha automática, a IA monta a trilha e a corrida começa na hora.
choppa-quick-set-up-on = A trilha é automática: a IA a monta para você.
standing-caught = vítima do Predador
choppa-to-go = a { $count } da chegada
choppa-arrived = a bordo
choppa-holds = tem { $card }
choppa-has-dice = tirou { $first } e { $second }
choppa-stuck =
    { $count ->
        [one] perde um turno
       *[other] perde { $count } turnos
    }
choppa-pitch = Monte uma trilha na selva e corra por ela com um dado e uma carta secreta. 2–12 pessoas.
choppa-how-to =
    1. Primeiro se monta uma trilha de peças, da Largada ⛺ até o helicóptero, o Choppa 🚁.
    2. { $two_dice ->
        [1] Depois, corra: escolha um de dois dados. Com 1–5 você anda e com 6 se esconde.
       *[0] Depois, corra: com 1–5 você anda e com 6 se esconde. As peças ajudam ou atrapalham.
    }
    3. Jogue sua única carta secreta 🃏 em vez de rolar o dado. { $last_call ->
        [1] Vence quem chegar a 🚁 com mais sobra.
       *[0] Vence quem chegar primeiro a 🚁.
    }
choppa-rules =
    Montem juntos uma trilha na selva e depois corram até o helicóptero, o Choppa.
    { "**" }Montar**
    Revezem-se colocando uma peça no fim da trilha. Ela só pode tocar a anterior. O Choppa vai por último, e então cada pessoa compra uma carta secreta. Corre primeiro quem vem depois de quem colocou o Choppa.
    { "**" }Correr**
    { $two_dice ->
        [1] No seu turno, dois dados são rolados e você usa um.
       *[0] No seu turno, role o dado.
    } Com 1 a 5 você anda esses passos, mas com 6 se esconde e fica onde está. Depois de sair da Largada, você pode jogar sua carta em vez disso.
    { "**" }Vencer**
    { $last_call ->
        [1] Quem chega ao Choppa 🚁 está a bordo, e a rodada vai até o fim. { $exact_landing ->
            [1] É preciso o número exato, então o dado decide entre todos a bordo.
           *[0] Vence quem tiver mais passos de sobra: se faltam 2, um 5 deixa 3 de sobra. No empate, o dado decide.
        }
       *[0] { $exact_landing ->
            [1] Vence quem chegar primeiro ao Choppa 🚁 com o número exato.
           *[0] Vence quem chegar primeiro ao Choppa 🚁.
        }
    }
    { "**" }Peças**
    ⛺ Largada e 🟩 Selva são seguras.
    🌿 Cipós, 🥾 Lama, 🪵 Ponte e ❓ Sem rumo são armadilhas: você perde o próximo turno.
    🌀 Um Túnel leva você à outra ponta, para a frente ou para trás.
    ⚡ Avanço leva você 1 à frente e ↩️ Recuo, 1 para trás. A peça aonde você chega também vale. Um Recuo não pode ser colocado logo depois de um Avanço.
    { "**" }Cartas**
    { $new_cards ->
        [1] Você tem uma, e a carta jogada é reposta.
       *[0] Há uma por pessoa, e só.
    } Quem anda por uma carta obedece à peça onde parar.
    🔫 Cobertura: { $strong_cards ->
        [1] você avança 5, e depois um rival avança 2.
       *[0] um rival avança 2, com sorte até uma armadilha.
    }
    🎭 Isca: { $strong_cards ->
        [1] você avança 5.
       *[0] você avança 3.
    }
    💤 Descanso: { $strong_cards ->
        [1] você fica onde está, e no próximo turno avança 9.
       *[0] você fica onde está, e no próximo turno avança 5.
    }
    💣 Granada: { $strong_cards ->
        [1] você avança 5, e depois um rival volta 2, no máximo até a Largada.
       *[0] um rival perde um turno.
    }
choppa-rulings =
    - A trilha precisa caber em uma mesa de 9 × 9 e não pode entrar em um beco sem saída.
    - Não pode haver cinco peças seguidas de Avanço, Recuo e Túnel, e nenhuma peça pode impedir que o resto da pilha seja colocado.
    - { $last_call ->
        [1] Quem está a bordo fica a salvo das cartas e não joga mais, mesmo que tenha chegado por uma Cobertura. { $exact_landing ->
            [1] Um avanço que passe do Choppa é perdido.
           *[0] Sobram os passos além do Choppa.
        } No desempate vence o dado mais alto, inclusive o 6. Se todos a bordo saírem, a corrida continua. Se você não puder mais vencer, a IA faz sua última jogada, sem a sua carta.{ $predator ->
            [1] { " " }O Predador não anda no fim da última rodada.
           *[0] { "" }
        }
       *[0] { $exact_landing ->
            [1] Vence quem alcança o Choppa com o número exato, mesmo com a Cobertura de outra pessoa.
           *[0] Vence quem alcança ou ultrapassa o Choppa, mesmo com a Cobertura de outra pessoa.
        }
    }
    - O túnel funciona nos dois sentidos. Ficar no lugar não ativa a peça de novo.
    - { $two_dice ->
        [1] Turnos perdidos se acumulam e são cumpridos antes dos passos de um Descanso. Em nenhum deles se rolam dados.
       *[0] { $strong_cards ->
            [1] Turnos perdidos se acumulam e são cumpridos antes dos 9 passos de um Descanso.
           *[0] Turnos perdidos se acumulam e são cumpridos antes dos 5 passos de um Descanso.
        }
    }
    - Se você sair, seu peão e sua carta saem também. Vence a última pessoa que restar.
choppa-credit = Get to da Choppa! é de Jason Pace (2009).
choppa-legend = O caminho vai da ⛺ Largada ao 🚁 Choppa.
choppa-legend-traps = { $tiles }: perca um turno.
choppa-legend-tunnel = { $tiles }: saia na outra ponta.
choppa-legend-advance = { $tiles }: avance 1.
choppa-legend-retreat = { $tiles }: volte 1.
choppa-legend-predator = O Predador pega quem fica para trás.
choppa-legend-arrows = Uma seta ao lado do caminho mostra onde a próxima peça pode ficar.
choppa-legend-footprints = O último movimento começou aqui.
choppa-legend-beside = Quem está ao lado do caminho divide a casa vizinha.
choppa-legend-cards = Ainda com carta: { $players }
choppa-winner = { $player } chegou ao Choppa!
choppa-won-ahead = { $player } chegou ao Choppa com { $count } de vantagem sobre { $rival }.
choppa-won-spare = { $rival } também embarcou, mas { $player } tinha mais passos de sobra: { $count } contra { $fewer }.
choppa-won-roll-off = { $player } embarcou com tantos passos de sobra quanto { $rival } e venceu o desempate.
tile-start = Largada
tile-jungle = Selva
tile-vines = Cipós
tile-mud = Lama
tile-bridge = Ponte
tile-lost = Sem rumo
tile-tunnel = Túnel
tile-advance = Avanço
tile-retreat = Recuo
tile-choppa = Choppa
tile-jungle-effect = Nada acontece
tile-vines-effect = Você se enrosca nos cipós: perca um turno
tile-mud-effect = Você atola na lama: perca um turno
tile-bridge-effect = A ponte cede: perca um turno
tile-lost-effect = Você erra o caminho: perca um turno
tile-tunnel-effect = Vá para a outra ponta do túnel
tile-advance-effect = Avance 1 e obedeça também a essa peça
tile-retreat-effect = Volte 1 e obedeça também a essa peça
tile-choppa-effect = O objetivo
way-north = Cima
way-east = Direita
way-south = Baixo
way-west = Esquerda
choppa-prompt-lay = { $player }, coloque a peça { $number } de { $of }
choppa-prompt-roll = { $player }, role o dado
choppa-prompt-keep =
    { $doubles ->
        [1] { $player }, você tirou { $low } duas vezes
       *[0] { $player }, use o { $low } ou o { $high }
    }
choppa-how-to-lay = Aperte uma direção para colocar esta peça, ou escolha outra.
choppa-predator-at = O Predador está na casa { $square }.
choppa-last-round =
    Última rodada! { $people ->
        [one] { $player } está a bordo
       *[other] { $player } estão a bordo
    } com { $count } de sobra. Para superar, embarque com { $needed } de sobra.
choppa-last-round-exact =
    Última rodada! { $people ->
        [one] { $player } está a bordo
       *[other] { $player } estão a bordo
    }. Caia exatamente no Choppa para forçar um desempate.
choppa-aboard = a bordo, { $count } de sobra
choppa-predator-coming =
    { $count ->
        [one] O Predador aparece na Largada após esta rodada.
       *[other] O Predador aparece na Largada em { $count } rodadas.
    }
choppa-predator-next =
    { $count ->
        [one] O Predador avança { $squares } após este turno.
       *[other] O Predador avança { $squares } em { $count } turnos.
    }
choppa-barred = { $what }: { $why }.
choppa-why-retreat-after-advance = não logo depois de um Avanço
choppa-why-wall = seria a quinta peça de movimento seguida
choppa-why-strands-pile = não daria para colocar o resto da pilha
choppa-why-occupied = Ocupado
choppa-why-touches = Muito perto
choppa-why-off-table = Fim da mesa
choppa-why-dead-end = Sem saída
choppa-pick-tile = Escolha uma peça
choppa-tiles-left =
    { $count ->
        [one] { $tile } (resta { $count })
       *[other] { $tile } (restam { $count })
    }
choppa-lay-for-me = Coloque por mim
choppa-finish-path = Completar a trilha
choppa-delegated = Suas peças restantes serão colocadas para você. Os outros continuam colocando as deles, pois só quem organiza pode completar a trilha toda.
choppa-premove =
    { $is_roll ->
        [1] Você rolou adiantado para a rodada { $round }. O dado cai quando chega a sua vez.
       *[0] Você escolheu sua carta para a rodada { $round }. Se preferir rolar, aperte Desfazer antes.
    }
choppa-auto-roll =
    { $on ->
        [1] Rolar por mim: sim
       *[0] Rolar por mim: não
    }
choppa-auto-roll-about = “Rolar por mim” joga todo turno em que você não tem carta para jogar.
choppa-premove-tip = Qualquer um já pode rolar.
choppa-roll = Rolar
choppa-keep = Usar { $die }
choppa-same-die = Igual ao outro
choppa-move-lands = { $move }: { $where }
choppa-lay = Colocar { $tile }: { $way }
choppa-play = Jogar { $card }
choppa-play-who = { $play }, que { $would }
choppa-play-and-move = { $play } (avanço próprio: { $where })
choppa-play-on = { $card } em { $player }
choppa-holds-card = tem uma carta
choppa-misses =
    { $count ->
        [one] perde { $count } turno
       *[other] perde { $count } turnos
    }
choppa-resting = descansando
my-card = Minha carta
card-cover = Cobertura
card-decoy = Isca
card-rest = Descanso
card-frag = Granada
card-cover-effect =
    { $strong_cards ->
        [1] Você avança { $count }, e um rival à sua escolha avança 2. Mire em uma armadilha!
       *[0] Um rival à sua escolha avança 2. Mire em uma armadilha!
    }
card-decoy-effect = Você avança { $count }.
card-rest-effect = Agora você fica onde está. No seu próximo turno, avança { $count } sem rolar o dado.
card-frag-effect =
    { $strong_cards ->
        [1] Você avança { $count }, e um rival à sua escolha volta 2.
       *[0] Um rival à sua escolha perde um turno.
    }
card-lands =
    Daqui, você { $kind ->
        [on] avançaria mais { $count }.
        [back] depois voltaria { $count }.
        [trap] cairia em uma armadilha e perderia um turno.
        [overshoot] passaria do Choppa, e por isso não andaria.
        [aboard] embarcaria com { $count } de sobra.
        [tied] embarcaria e empataria na liderança.
        [beaten] embarcaria, mas sem sobra suficiente.
        [choppa] chegaria ao Choppa!
       *[plain] pararia em lugar seguro.
    }
card-rest-warning =
    { $risk ->
        [late] É tarde demais para descansar: esta é a última rodada.
       *[risky] Pode ser tarde: um rival pode encerrar a partida antes do seu próximo turno.
    }
card-target-at = Está a { $count } da chegada
card-target-would = { $at } e { $would }
card-target-lands =
    { $kind ->
        [on] depois avançaria { $count }
        [back] depois voltaria { $count }
        [trap] perderia um turno
        [overshoot] passaria do ponto e não andaria
        [choppa] venceria a partida
       *[aboard] embarcaria
    }
card-when =
    { $two_dice ->
        [1] Jogue-a no seu turno, em vez de usar um dado.
       *[0] Jogue-a no seu turno, em vez de rolar o dado.
    }
card-when-on-start =
    Não dá para jogá-la na Largada. Depois, jogue-a em vez de { $two_dice ->
        [1] usar um dado.
       *[0] rolar o dado.
    }
card-look-again = Olhar de novo
card-choose-target = Jogar em…
card-no-target = Os outros já estão a bordo, então não dá para jogá-la.
card-dm = Esta é a sua carta secreta em Get to da Choppa!
card-dm-how = Você poderá jogá-la depois de sair da Largada: aperte Minha carta no tabuleiro. `/notifications` desativa estas mensagens.
roll-for-order = Todos rolaram para a ordem: { $rolls }
roll-then = depois
tiles-laid =
    { $count ->
        [one] { $count } peça foi colocada
       *[other] { $count } peças foram colocadas
    }
path-finished = A trilha ficou pronta
choppa-event-laid = colocou { $tile }
choppa-event-dealt = comprou { $card }
choppa-event-race = corre primeiro. Todos compraram uma carta secreta
choppa-event-rolled = tirou { $count }
choppa-event-kept =
    { $both ->
        [1] usou o { $count } em vez do { $word }
       *[0] usou um { $count }
    }
choppa-event-kept-hopeless = já não podia vencer, então usou um { $count }
choppa-event-hid = se escondeu sem avançar
choppa-event-carried =
    { $word ->
        [advance] avançou mais 1
        [retreat] recuou 1
        [tunnel-back] voltou pelo túnel
       *[tunnel] pegou o túnel
    }
choppa-event-trapped =
    { $word ->
        [vines] se enroscou nos cipós
        [mud] atolou na lama
        [bridge] despencou de uma ponte
       *[lost] perdeu o rumo
    }
choppa-event-overshot = não andou, pois passaria do ponto
choppa-event-boarded = embarcou com { $count } de sobra
choppa-event-dashed = correu { $count }
choppa-event-blasted = recuou à força
choppa-event-level = O empate foi decidido no dado
choppa-event-rolled-to-win = tirou { $count }
choppa-event-played = jogou { $card }
choppa-event-played-on = jogou { $card } em { $player }
choppa-event-skipped = perdeu um turno
choppa-event-sprinted = correu { $count } depois de descansar
choppa-event-prowled =
    { $count ->
        [0] O Predador apareceu na Largada
       *[more] O Predador se aproximou
    }
choppa-event-caught = caiu nas garras dele
choppa-event-first = ganhou no dado a primeira peça
choppa-describe-path = A trilha vai da casa 0 à casa { $square }. Tudo é selva, exceto: { $squares }.
choppa-describe-soldier = { $player } está na casa { $square }, { $kind }
choppa-describe-card = Sua carta é { $card }. { $effect }
choppa-describe-dice = { $player } tirou { $low } e { $high }.
choppa-describe-build = É a sua vez de colocar uma peça. No menu do tabuleiro, escolha entre: { $tiles }. Depois aperte um destes botões: { $ways }. Ou aperte Coloque por mim.
choppa-lands =
    { $kind ->
        [on] e mais { $count }
        [back] e volta { $count }
        [trap] perde um turno
        [hide] você se esconde
        [overshoot] passa, não anda
        [late] tarde demais
        [risky] pode ser tarde
        [aboard] a bordo, { $count } de sobra
        [tied] a bordo, empate
        [beaten] a bordo, não basta
       *[choppa] o Choppa!
    }

## Refusals

refusal-choppa-already-delegated = Suas peças já estão sendo colocadas para você.
refusal-no-card-yet = As cartas são distribuídas quando a trilha fica pronta.
refusal-card-spent = Você já jogou sua carta.
refusal-card-aboard = Você está a bordo e não precisa mais da sua carta.
refusal-die-due = Agora é preciso rolar um dado: de die 1 a die 6.
refusal-tile-due = Agora é preciso colocar uma peça: north, east, south ou west.
refusal-deal-due = Agora é preciso dar uma carta: cover, decoy, rest ou frag.
refusal-roll-due = Quem joga precisa rolar o dado ou jogar uma carta agora.
refusal-keep-due = Quem joga precisa escolher agora um dos dois dados rolados, ou jogar uma carta.
refusal-none-in-deck = Não resta nenhuma carta dessas no baralho.
refusal-not-in-pile = Não resta nenhuma peça dessas na pilha.
refusal-choppa-last = O Choppa é colocado por último.
refusal-retreat-after-advance = Um Recuo não pode ser colocado logo depois de um Avanço.
refusal-wall = Não pode haver cinco peças seguidas de Avanço, Recuo e Túnel.
refusal-strands-pile = Depois dessa peça, não daria para colocar o resto da pilha.
refusal-occupied = Já há uma peça aí.
refusal-touches = Uma peça nova só pode tocar a anterior.
refusal-off-table = A trilha precisa caber em uma mesa de 9 × 9.
refusal-dead-end = Por aí é um beco sem saída: não daria para terminar a trilha.
refusal-card-on-start = Não dá para jogar cartas na Largada. Role o dado primeiro.
refusal-card-target = Cobertura e Granada são jogadas em outra pessoa que ainda esteja na partida; as demais cartas, em ninguém.
refusal-card-target-out = Essa pessoa não está mais na partida. Escolha outra.
refusal-card-target-aboard = Essa pessoa está a bordo, fora de alcance.
refusal-tiles-not-counts = As peças devem ser indicadas pelo nome, cada uma com sua quantidade.
refusal-tile-line = Não entendi “{ $name }”. Escreva uma peça e sua quantidade, como em “Avanço: 3”.
refusal-tile-twice = “{ $name }” aparece duas vezes.
refusal-tile-unknown = Não existe peça “{ $name }” cuja quantidade possa ser definida.
refusal-tile-count = A quantidade de { $tile } deve ser um número inteiro de 0 a { $most }.
refusal-tunnel-count = A quantidade de Túnel deve ser 0 ou 2: um túnel tem duas pontas.
refusal-tiles-total =
    { $count ->
        [one] Isso dá { $count } peça
       *[other] Isso dá { $count } peças
    }, mas a pilha aceita de { $least } a { $most }. Mude a quantidade de { $tile }.
refusal-tiles-wall = Há peças de { $tile } demais: teria de haver cinco seguidas de Avanço, Recuo e Túnel.
