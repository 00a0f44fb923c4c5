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
type-tiles-help = Uma peça e sua quantidade por linha. Se você não listar Selva, ela completa as 24.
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
    O dado decide a ordem. Na sua vez, escolha uma peça e coloque-a junto da última; ela não pode tocar nenhuma outra. O Choppa vai por último. Depois, cada pessoa compra uma carta secreta, e a corrida começa. Corre primeiro quem vem depois de quem colocou o Choppa.
    { $two_dice ->
        [1] No seu turno, dois dados são rolados. **Escolha um**: com 1–5 você anda e com 6 se esconde e fica onde está. Ou **jogue sua carta** em vez dos dois, a menos que esteja na Largada.
       *[0] No seu turno, **role o dado**: com 1–5 você anda e com 6 se esconde e fica onde está. Ou **jogue sua carta** em vez disso, a menos que esteja na Largada.
    }
    { "**" }Peças**
    ⛺ Largada e 🟩 Selva: nada.
    🌀 Túnel: vá para a outra ponta.
    🌿 Cipós, 🥾 Lama, 🪵 Ponte, ❓ Sem rumo: perca seu próximo turno.
    ⚡ Avanço, ↩️ Recuo: avance ou volte 1 e obedeça também a essa peça. Um Recuo não pode ser colocado logo depois de um Avanço.
    { $last_call ->
        [1] 🚁 Choppa: você está a bordo, e a rodada vai até o fim. { $exact_landing ->
            [1] É preciso o número exato, então o dado decide entre todos a bordo.
           *[0] Vence quem tiver mais passos de sobra; no empate, o dado decide.
        }
       *[0] { $exact_landing ->
            [1] 🚁 Choppa: você vence, com o número exato.
           *[0] 🚁 Choppa: você vence.
        }
    }
    Vários na mesma peça aparecem como um número ou como 👥, com quem joga na frente.
    { $new_cards ->
        [1] **Cartas** 🃏: a carta jogada é reposta.
       *[0] **Cartas** 🃏: uma por pessoa, e só.
    }
    🔫 Cobertura: { $strong_cards ->
        [1] você avança 5, e depois outra pessoa avança 2.
       *[0] outra pessoa avança 2.
    }
    🎭 Isca: { $strong_cards ->
        [1] você avança 5.
       *[0] você avança 3.
    }
    💤 Descanso: { $strong_cards ->
        [1] nada agora; no próximo turno você avança 9.
       *[0] nada agora; no próximo turno você avança 5.
    }
    💣 Granada: { $strong_cards ->
        [1] você avança 5, e depois outra pessoa volta 2, no máximo até a Largada.
       *[0] outra pessoa perde um turno.
    }
choppa-rulings =
    - A trilha precisa caber em uma mesa de 9 × 9 e não pode entrar em um beco sem saída.
    - Não pode haver cinco peças seguidas de Avanço, Recuo e Túnel, e nenhuma peça pode impedir que o resto da pilha seja colocado.
    - Quem compra a primeira carta joga primeiro.
    - { $last_call ->
        [1] Quem está a bordo fica a salvo das cartas e não joga mais, mesmo que tenha chegado por uma Cobertura. { $exact_landing ->
            [1] Um avanço que passe do Choppa é perdido.
           *[0] Sobram os passos além do Choppa.
        } No desempate vence o dado mais alto, inclusive o 6. Se todos a bordo saírem, a corrida continua.{ $predator ->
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
choppa-winner = { $player } chega ao Choppa!
choppa-won-spare = { $player } vence com mais sobra: { $count }!
choppa-won-roll-off = { $player } vence o desempate, com { $count } de sobra!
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
# Compass points, because four words for up, right, down and left do not fit a phone's row.
way-north = Norte
way-east = Leste
way-south = Sul
way-west = Oeste
choppa-prompt-lay = coloca a peça { $number } de { $of }
choppa-prompt-roll = joga agora
choppa-prompt-keep = tirou { $first } e { $second }
choppa-how-to-lay = Escolha uma peça e aperte uma direção.
choppa-ahead = À frente:
choppa-predator-at = O Predador está na casa { $square }.
choppa-last-round = Última rodada! { $player }: { $count } de sobra.
choppa-aboard = a bordo, { $count } de sobra
choppa-predator-coming =
    { $count ->
        [one] O Predador chega após esta rodada, a { $pace } casas por rodada.
       *[other] O Predador chega em { $count } rodadas, a { $pace } casas por rodada.
    }
choppa-predator-next =
    { $count ->
        [one] Predador: casa { $square } após este turno.
       *[other] Predador: casa { $square } em { $count } turnos.
    }
choppa-barred = { $what }: { $why }.
choppa-why-retreat-after-advance = não logo depois de um Avanço
choppa-why-wall = seria a quinta peça de movimento seguida
choppa-why-strands-pile = não daria para colocar o resto da pilha
choppa-why-touches = tocaria outra peça
choppa-why-off-table = fora da mesa de 9 × 9
choppa-why-dead-end = beco sem saída
choppa-pick-tile = Escolha uma peça
choppa-tiles-left =
    { $count ->
        [one] { $tile } (resta { $count })
       *[other] { $tile } (restam { $count })
    }
choppa-lay-for-me = Coloque por mim
choppa-finish-path = Completar a trilha
choppa-delegated = Suas peças restantes serão colocadas para você.
choppa-premove =
    { $is_roll ->
        [1] Você rolou adiantado para a rodada { $round }.
       *[0] Você escolheu sua carta para a rodada { $round }. Rolar não a substitui, a menos que você desfaça antes.
    }
choppa-auto-roll =
    { $on ->
        [1] Rolar por mim: sim
       *[0] Rolar por mim: não
    }
choppa-auto-roll-about = Eu rolo por você sempre que não houver carta que você possa jogar.
choppa-premove-tip = Qualquer um já pode rolar.
choppa-roll = Rolar
choppa-keep = Usar { $die }: { $where }
choppa-keep-plain = Usar { $die }: até { $square }
choppa-keep-warned = { $where }: usar { $die }
choppa-lay = Colocar { $tile }: { $way }
choppa-play = { $card }: { $where }
choppa-play-later = { $card } e { $where }
choppa-play-and-move = { $play }; avanço próprio: { $where }
choppa-play-on = { $card } em { $player }
choppa-own-move = Seu próprio avanço com a carta: { $where }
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
        [1] Você avança { $count }. Outra pessoa avança 2 e obedece à peça onde parar.
       *[0] Outra pessoa avança 2 e obedece à peça onde parar.
    }
card-decoy-effect = Você avança { $count }.
card-rest-effect = Nada agora. No seu próximo turno, você avança { $count } sem rolar o dado.
card-frag-effect =
    { $strong_cards ->
        [1] Você avança { $count }. Outra pessoa volta 2 e obedece à peça onde parar.
       *[0] Outra pessoa perde um turno.
    }
card-when =
    { $two_dice ->
        [1] Você está na casa { $square }. Jogue-a no seu turno, em vez de escolher um dado.
       *[0] Você está na casa { $square }. Jogue-a no seu turno, em vez de rolar o dado.
    }
card-when-on-start =
    { $two_dice ->
        [1] Depois de sair da Largada, jogue-a no seu turno, em vez de escolher um dado.
       *[0] Depois de sair da Largada, jogue-a no seu turno, em vez de rolar o dado.
    }
card-look-again = Olhar de novo
card-choose-target = Jogar em…
card-no-target = Os outros já estão a bordo, então não dá para jogá-la.
card-dm = Sua carta secreta em Get to da Choppa!
card-dm-how = Jogue-a com Minha carta, no tabuleiro. `/notifications` desativa estas mensagens.
roll-for-order = Rolagem para a ordem: { $rolls }
tiles-laid =
    { $count ->
        [one] { $count } peça é colocada; ela está no Histórico
       *[other] { $count } peças são colocadas; todas estão no Histórico
    }
choppa-event-laid = coloca { $tile }
choppa-event-dealt = compra { $card }
choppa-event-race = sai na frente. Cartas distribuídas, e começa a corrida!
choppa-event-rolled = tira { $count }
choppa-event-kept =
    { $doubles ->
        [1] tira { $count } duas vezes
       *[0] usa { $count } em vez de { $word }
    }
choppa-event-hid = acha que alguém está de olho e se esconde
choppa-event-carried =
    { $word ->
        [advance] avança
        [retreat] recua
       *[tunnel] pega o túnel até a casa { $count }
    }
choppa-event-trapped =
    { $word ->
        [vines] se enrosca nos cipós
        [mud] atola na lama
        [bridge] despenca de uma ponte
       *[lost] perde o rumo
    }
choppa-event-overshot = passaria do ponto e fica onde está
choppa-event-boarded = embarca com { $count } de sobra
choppa-event-dashed = corre { $count }
choppa-event-blasted = recua à força
choppa-event-level = Um desempate decide
choppa-event-rolled-to-win = tira { $count }
choppa-event-played = joga { $card }
choppa-event-played-on = joga { $card } em { $player }
choppa-event-skipped = perde um turno
choppa-event-sprinted = recupera o fôlego e corre { $count }
choppa-event-prowled = O Predador avança para a casa { $count }
choppa-event-caught = cai nas garras dele
choppa-event-first = constrói primeiro
choppa-describe-path = A trilha vai da casa 0 à casa { $square }. Tudo é selva, exceto: { $squares }.
choppa-describe-soldier = { $player } está na casa { $square }, { $kind }
choppa-describe-card = Sua carta é { $card }. { $effect }
choppa-describe-race =
    { $two_dice ->
        [1] Cada dado é um botão do tabuleiro, e a carta é jogada pelo botão Minha carta.
       *[0] Rolar é um botão do tabuleiro, e a carta é jogada pelo botão Minha carta.
    }
choppa-describe-build = É a sua vez de colocar uma peça. No menu do tabuleiro, escolha entre: { $tiles }. Depois aperte um destes botões: { $ways }. Ou aperte Coloque por mim.
choppa-lands =
    { $kind ->
        [choppa] o Choppa!
        [tunnel] túnel até a { $square }
        [trap] { $tile } na { $square }
       *[plain] até a casa { $square }
    }
choppa-lands-nowhere = passa, não move
choppa-lands-hidden = esconder
choppa-lands-back = volta para a { $square }
choppa-lands-too-late = tarde demais, não move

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
