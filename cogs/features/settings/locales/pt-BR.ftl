# Machine-translated from en.ftl, which has the notes.

## Commands

command-settings = configurações
command-settings-about = Defina a agenda, os canais, as regras da casa e o idioma deste servidor
command-notifications = notificações
command-notifications-about = Escolha o que posso enviar a você

## Messages

settings-title = Configurações do servidor
settings-pitch = Configure uma vez os eventos regulares, e eu cuido deles.
settings-games = **Onde e como se joga**
settings-page-channels = Canais
settings-page-times = Tempo dos turnos
settings-page-looks = Idioma e tabuleiros
settings-back = Voltar às configurações
settings-note = Cada mudança é salva na hora e vale para as novas partidas.
settings-channels = **Onde se pode jogar**
    -# Um canal inclui seus tópicos, e uma categoria, seus canais.
settings-channels-deleted = Todos os canais escolhidos foram apagados, então se pode jogar em qualquer um.
settings-time = **Tempo por turno**
    -# Partidas ao vivo são jogadas de uma vez, e as lentas levam dias. Quem abre a partida pode escolher.
settings-language-about = **Idioma das mensagens públicas**
    -# Vale para os tabuleiros e tudo o que todos veem. As respostas privadas seguem o idioma do Discord de cada pessoa.
settings-anywhere = Qualquer canal
settings-pace-live = Ritmo padrão: ao vivo
settings-pace-slow = Ritmo padrão: lento
settings-live-seconds = Turno ao vivo: { $time }
settings-slow-seconds = Turno lento: { $time }
settings-language-auto = O idioma do servidor
settings-tiles-about = **Tabuleiros**
    -# Sem os desenhos do Stampede, os tabuleiros usam emojis comuns.
settings-threads =
    { $on ->
        [1] Sempre abrir em tópico: sim
       *[0] Sempre abrir em tópico: não
    }
settings-tiles =
    { $on ->
        [1] Desenhos do Stampede: sim
       *[0] Desenhos do Stampede: não
    }
schedule-title = Agenda
schedule-back = Voltar à agenda
schedule-set-up = Configurar
schedule-change = Alterar
schedule-zone = Fuso horário
schedule-zone-now = { $city }, onde o relógio marca { $clock }.
schedule-no-zone = Os horários ficam em UTC até você dizer sua cidade.
schedule-set-zone = Dizer sua cidade
schedule-city = Digite uma cidade grande perto de você, como São Paulo ou Lisboa.
schedule-which-zone = Isso serve para mais de um fuso horário. Qual destes tem a sua hora?
schedule-optional = Você pode dar mais permissões ao meu cargo, mas não precisa.
prefer-title = Notificações
prefer-note = **Em todos os servidores**
prefer-card-dms-about = Posso enviar sua carta secreta por DM. “Minha carta”, no tabuleiro, também sempre a mostra.
prefer-pings-about = Posso avisar quando uma partida precisa de você, como em um desafio ou na sua vez em uma partida lenta.
prefer-card-dms =
    { $on ->
        [1] Carta por DM: sim
       *[0] Carta por DM: não
    }
prefer-pings =
    { $on ->
        [1] Avisos: sim
       *[0] Avisos: não
    }
refusal-channels-out-of-sight = Neste servidor, só se pode jogar em canais que você ou eu não vemos. Peça a quem gerencia o servidor para mudar isso.
