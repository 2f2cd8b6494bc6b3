extends: [quick, ./unread_param.yaml]
