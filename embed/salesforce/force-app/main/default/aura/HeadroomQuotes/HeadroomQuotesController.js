// oxlint-disable-next-line no-unused-expressions -- An Aura controller is a bare object.
({
  start: function (component) {
    // A canvas app may not fire force:refreshView itself, so it publishes an event and this component does.
    var listener = $A.getCallback(function (message) {
      if (message.origin !== '{{HEADROOM_URL}}' || typeof message.data !== 'string') return;
      if (message.data.indexOf('"headroom.changed"') >= 0) $A.get('e.force:refreshView').fire();
    });
    var parameters = { recordId: component.get('v.recordId'), action: component.get('v.action') };
    window.addEventListener('message', listener);
    component.set('v.listener', listener);
    component.set('v.parameters', JSON.stringify(parameters));
  },

  stop: function (component) {
    window.removeEventListener('message', component.get('v.listener'));
  }
})
