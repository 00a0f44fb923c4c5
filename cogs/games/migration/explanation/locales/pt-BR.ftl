# Machine-translated from en.ftl, which has the notes.

migration-reason-cross = Você cruza o rio, e ninguém pode fazer você voltar à outra margem.
migration-reason-graze =
    Você precisa de 2 pontos para { $goal ->
        [finish] terminar
       *[river] cruzar o rio
    }, e este capim dá um com certeza.
migration-reason-wild = Sem 2 pontos você não sai do trecho, e esta casa de sorte dá um em 1 de 3 vezes.
migration-reason-near-finish = A Chegada fica ao seu alcance: dali, { $after } cartas em 6 vencem.
migration-reason-near-cross = Dali, você cruza o rio com { $after } cartas em 6, em vez de { $before }.
migration-reason-wade = Custa um turno, mas do rio qualquer carta leva você à outra margem.
migration-reason-safe = Você sai do perigo: ali, nenhuma carta deixa { $player } empurrar você para o rio.
migration-reason-river = { $player } cai no rio, então os dois próximos turnos são seus.
migration-reason-gamble = { $player } tem só os 2 pontos necessários, e esta casa de sorte tira um em 1 de 3 vezes.
migration-reason-deny-finish = { $player } podia vencer com { $before } cartas em 6. Dali, nenhuma alcança a Chegada.
migration-reason-deny-cross =
    { $player } podia cruzar o rio com { $before } cartas em 6. Depois, { $after ->
        [0] com nenhuma.
       *[other] só com { $after }.
    }
migration-reason-win = Com ela você vence a partida.
migration-reason-last-gamble = Você tem uma chance no último turno, porque a casa de sorte decide quem vence.
migration-reason-take-lead = Você assume a liderança, e a noite está quase caindo.
migration-reason-graze-to-leave = Você precisa pastar todo o capim do trecho antes de seguir, e este ainda faltava.
migration-reason-near-grazing = Dali, { $after } cartas em 6 levam você a um capim ou casa de sorte de que precisa.
migration-reason-safe-from-wild = Protege seus 2 pontos: ali, menos cartas deixam { $player } empurrar você para uma casa de sorte.
migration-reason-deny-grazing = Deixa { $player } com menos cartas que alcancem o capim ou a casa de sorte de que precisa.
migration-reason-lose = Com ela você perde a partida.
migration-reason-last-risk = Deixa a partida inteira nas mãos de uma casa de sorte.
migration-reason-behind-at-dusk = Deixa { $player } na liderança, e a noite está quase caindo.
migration-reason-swim = Você cai no rio, então { $player } joga duas vezes.
migration-reason-risk = Você tem só os 2 pontos necessários, e esta casa de sorte tira um em 1 de 3 vezes.
migration-reason-far-finish = Deixa a Chegada fora do seu alcance.
migration-reason-far-cross =
    Dali, { $after ->
        [0] nenhuma carta leva
       *[other] só { $after } cartas em 6 levam
    } você à outra margem.
migration-reason-exposed = Ali, { $player } pode empurrar você para o rio com { $after } cartas em 6.
migration-reason-exposed-to-wild = Ali, { $player } pode empurrar você para uma casa de sorte com { $after } cartas em 6, e não sobra nenhum ponto seu.
migration-reason-far-grazing =
    Dali, { $after ->
        [0] nenhuma carta alcança
       *[other] só { $after } cartas em 6 alcançam
    } o capim ou a casa de sorte de que você precisa.
migration-reason-gift-cross = Você leva { $player } à outra margem, e isso não tem volta.
migration-reason-gift-grass = Você põe { $player } no capim e lhe dá um ponto.
migration-reason-gift-wild = Você dá a { $player } uma tentativa na casa de sorte, e esse ponto lhe faz falta.
migration-reason-idle-river = Este rio não dá um turno extra, porque você já está jogando duas vezes.
migration-reason-gift-near-finish = Põe a Chegada ao alcance de { $player }, que então vence com { $after } cartas em 6.
migration-reason-gift-near-cross =
    Dali, { $player } cruza o rio com { $after ->
        [6] qualquer carta
       *[other] { $after } cartas em 6
    }.
migration-reason-gift-near-grazing = Dali, { $player } alcança com { $after } cartas em 6 o capim ou a casa de sorte de que precisa.
migration-reason-still-finish = Depois, { $player } ainda vence com { $after } cartas em 6.
migration-reason-still-exposed = Depois, { $player } ainda pode empurrar você para o rio com { $after } cartas em 6.
migration-reason-still-cross =
    Depois, { $player } ainda cruza o rio com { $after ->
        [6] qualquer carta
       *[other] { $after } cartas em 6
    }.
migration-reason-still-short = Não rende nenhum ponto, e você precisa de 2 para seguir.
migration-reason-walk-forward =
    Você fica { $after ->
        [one] uma casa
       *[other] { $after } casas
    } mais perto da Chegada.
migration-reason-walk-back =
    Você abre mão de { $after ->
        [one] uma casa
       *[other] { $after } casas
    } do seu avanço.
migration-reason-push-forward =
    Deixa { $player } { $after ->
        [one] uma casa
       *[other] { $after } casas
    } mais perto da Chegada.
migration-reason-push-back =
    Faz { $player } voltar { $after ->
        [one] uma casa
       *[other] { $after } casas
    }, e você fica onde está.
migration-reason-set-up = Arma uma cilada: dali, { $after } cartas em 6 deixam você empurrar { $player } para o rio.
migration-reason-waiting = Não ganha terreno, mas aqui vale a pena esperar.
