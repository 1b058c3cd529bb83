<?xml version="1.0" encoding="UTF-8"?>
<ExtlClntAppOauthSettings xmlns="http://soap.sforce.com/2006/04/metadata">
    <commaSeparatedOauthScopes>Api, Basic</commaSeparatedOauthScopes>
    <externalClientApplication>Headroom</externalClientApplication>
    <label>Headroom</label>
</ExtlClntAppOauthSettings>
