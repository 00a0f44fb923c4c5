# Machine-translated from en.ftl, which has the notes.

## Messages

badges = Insígnias
badges-own = Suas insígnias
badges-of = Insígnias de { $player }
badges-to-earn = Ainda por conquistar
badges-none = Nenhuma insígnia neste jogo ainda.
badges-which-games = Partidas contra a IA também contam. Não contam as com outro tabuleiro ou outras peças, nem uma vitória por desistência.
badges-count =
    { $count ->
        [one] **{ $count }** insígnia
       *[other] **{ $count }** insígnias
    }
badges-new =
    { $count ->
        [one] Nova insígnia para { $player }:
       *[other] Novas insígnias para { $player }:
    } { $badges }.
badges-new-own =
    { $count ->
        [one] Nova insígnia:
       *[other] Novas insígnias:
    } { $badges }.

## The badges

badge-comeback = Virada
badge-comeback-about = Vença depois de sua chance cair abaixo de 10%.
badge-rollercoaster = Montanha-russa
badge-rollercoaster-about = Vença depois de sua chance cair de mais de 75% para menos de 25%.
badge-steady = Passo firme
badge-steady-about = Vença sem dicas e sem nenhuma jogada que lhe custe 2% ou mais.
badge-flawless = Impecável
badge-flawless-about = Jogue uma partida inteira sem dicas e sem erros.
badge-giant-slayer = Mata-gigantes
badge-giant-slayer-about = Vença a IA difícil sem dicas.
badge-crocodile = Crocodilo
badge-crocodile-about = Empurre seu adversário para um rio seis vezes e vença.
badge-soaked = Encharcado
badge-soaked-about = Vença depois de cair seis vezes em um rio.
badge-rain-dancer = Dança da chuva
badge-rain-dancer-about = Vença depois de as chuvas chegarem duas vezes para você.
badge-lucky-hooves = Cascos de sorte
badge-lucky-hooves-about = Ganhe um ponto em três casas de sorte seguidas.
badge-photo-finish = Por um triz
badge-photo-finish-about = Alcance a Chegada quando faltar só uma casa para seu adversário.
badge-dust = Comendo poeira
badge-dust-about = Alcance a Chegada antes de seu adversário cruzar o segundo rio.
badge-last-light = Última luz
badge-last-light-about = No Anoitecer, assuma a liderança no último turno.
badge-last-to-first = De último a primeiro
badge-last-to-first-about = Vença saindo do último lugar, 12 casas ou mais atrás.
badge-wrong-way = Na contramão
badge-wrong-way-about = Vença depois de o túnel levar você para trás.
badge-muddy-boots = Botas enlameadas
badge-muddy-boots-about = Vença depois de cair três vezes em armadilhas.
badge-hide-and-seek = Esconde-esconde
badge-hide-and-seek-about = Vença depois de ter que se esconder três vezes.
badge-friendly-fire = Fogo amigo
badge-friendly-fire-about = Mande alguém de volta pelo túnel com sua carta.
badge-one-seat = Só um assento
badge-one-seat-about = Vença uma corrida com oito participantes ou mais.
badge-dead-heat = Desempate
badge-dead-heat-about = No Comando, vença o desempate no dado.
badge-close-shave = Escapou por pouco
badge-close-shave-about = Vença depois de o Predador, uma regra da casa, chegar a três casas ou menos de você.
