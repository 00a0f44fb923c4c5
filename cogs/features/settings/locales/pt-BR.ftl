# Machine-translated from en.ftl, which has the notes.

## Commands

command-settings = configurações
command-settings-about = Defina os canais, o ritmo, as regras da casa e o idioma deste servidor
command-notifications = notificações
command-notifications-about = Escolha o que posso enviar a você

## Messages

settings-title = Configurações do servidor
settings-note = Cada mudança é salva na hora e vale para as partidas abertas daqui em diante.
settings-channels = **Onde se pode jogar**
settings-anywhere = Qualquer canal
settings-pace-live = Ritmo padrão: ao vivo
settings-pace-slow = Ritmo padrão: lento
settings-live-seconds = Turno ao vivo: { $time }
settings-slow-seconds = Turno lento: { $time }
settings-language-auto = Idioma: o do servidor
settings-language = Idioma: { $language }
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
prefer-title = Notificações
prefer-note = Valem para todos os servidores. Minha carta, no tabuleiro, sempre mostra a sua carta.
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
