export interface WebhooksTables {}
