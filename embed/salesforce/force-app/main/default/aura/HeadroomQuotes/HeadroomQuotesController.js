// oxlint-disable-next-line no-unused-expressions -- An Aura controller is a bare object.
({
  start: function (component) {
    // A canvas app may not fire force:refreshView itself, and the SDK's events stop at Salesforce's own frame around
    // it. So Headroom posts a message straight to this page after each write-back, and this component refreshes.
    var lastSyncId = null;
    var listener = $A.getCallback(function (event) {
      if (event.origin !== '{{HEADROOM_URL}}' || typeof event.data !== 'string') return;
      if (event.data.indexOf('"headroom.changed"') < 0) return;
      var change = JSON.parse(event.data);
      // A console shows several records in one page. An id may come with 15 characters or with 18.
      var isThisRecord = String(change.recordId).slice(0, 15) === component.get('v.recordId').slice(0, 15);
      if (!isThisRecord || change.syncId === lastSyncId) return;
      lastSyncId = change.syncId;
      $A.get('e.force:refreshView').fire();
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
